package org.tagmata.diagram.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.Interval;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.PathLookup;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Param;
import org.tagmata.model.Property;
import org.tagmata.model.Range;
import org.tagmata.model.Reference;
import org.tagmata.model.Tuple;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Unit;

/**
 * Builds the list of settings that the Properties view shows. A point or a range gets one setting
 * for each of its numbers, so that each number can be made a gene.
 */
final class SettingListBuilder {
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");

  private final CreatureDraft draft;
  private final List<DiagramSetting> settings = new ArrayList<>();
  private final Set<Param> listedParams = new HashSet<>();
  private String section = "";

  SettingListBuilder(CreatureDraft draft) {
    this.draft = draft;
  }

  /** Returns a numeric parameter without a unit, for a value that the catalog does not declare. */
  static Parameter numberParameter(
      String name,
      String description,
      Parameter.Type type,
      Interval range,
      @Nullable String fallback) {
    return new Parameter(
        name, description, type, "", fallback, false, range, false, List.of(), false);
  }

  /** Returns the text of a value that a parameter accepts: its default, if it has one. */
  static String exampleValue(Parameter parameter) {
    if (parameter.fallback() != null) {
      return parameter.fallback();
    }
    return switch (parameter.type()) {
      case NUMBER, INTEGER -> parameter.text(parameter.range().clamp(1));
      case RANGE -> parameter.unit().equals("deg") ? "-45deg .. 45deg" : "0 .. 1";
      case VECTOR, SPOT -> "(0, 0, 0)";
      case BOOLEAN -> "false";
      case TEXT -> "\"\"";
      case PATHS -> "[]";
      default -> parameter.choices().isEmpty() ? "(1, 0, 0)" : parameter.choices().get(0);
    };
  }

  /**
   * Parses a number without a unit that the user has typed.
   *
   * @throws EditRefusedException if the text is no such number
   */
  static double parseNumber(String typed) {
    if (!PLAIN_NUMBER.matcher(typed.strip()).matches()
        || !Double.isFinite(Double.parseDouble(typed))) {
      throw new EditRefusedException("'" + typed + "' is not a number, such as -0.5.");
    }
    return Double.parseDouble(typed);
  }

  List<DiagramSetting> settings() {
    return settings;
  }

  void startSection(String title) {
    section = title;
  }

  void add(
      String name,
      String description,
      String value,
      DiagramSetting.InputStyle inputStyle,
      BiConsumer<ScriptRevision, String> change) {
    settings.add(new DiagramSetting(section, name, description, value, true, inputStyle, change));
  }

  /** Adds a setting that chooses among the catalog's words of one kind, such as a joint's type. */
  void addWordChoice(
      String name, WordKind kind, String value, BiConsumer<ScriptRevision, String> change) {
    add(
        name,
        draft.catalog().find(kind, value).map(Word::description).orElse(""),
        value,
        new DiagramSetting.TextInput(
            draft.catalog().words(kind).stream().map(Word::name).toList(), false),
        change);
  }

  void addArguments(WordKind kind, Call call) {
    draft
        .catalog()
        .find(kind, call.getName())
        .ifPresent(
            word ->
                word.parameters()
                    .forEach(each -> add(each, ValueSlot.argument(draft, call, word, each))));
  }

  void addProperties(String block, EObject owner, List<Property> properties) {
    draft
        .catalog()
        .get(WordKind.BLOCK, block)
        .parameters()
        .forEach(each -> add(each, ValueSlot.property(draft, owner, properties, each.name())));
  }

  void addParams() {
    startSection("Params");
    draft
        .creature()
        .getParams()
        .forEach(
            param ->
                addParam(
                    param,
                    numberParameter(
                        param.getName(),
                        "",
                        Parameter.Type.NUMBER,
                        new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
                        null)));
  }

  /**
   * Adds the setting of a parameter whose value is in a slot, or one setting for each number of a
   * point or a range.
   */
  void add(Parameter parameter, ValueSlot slot) {
    boolean range = parameter.type() == Parameter.Type.RANGE;
    boolean point =
        parameter.type() == Parameter.Type.VECTOR || parameter.type() == Parameter.Type.SPOT;
    var value =
        slot.value() != null
            ? slot.value()
            : (range || point) ? ScriptLoader.parseExpression(exampleValue(parameter)) : null;
    List<Expression> parts =
        range && value instanceof Range ends
            ? List.of(ends.getLow(), ends.getHigh())
            : point && value instanceof Tuple tuple && tuple.getElements().size() == 3
                ? tuple.getElements()
                : List.of();
    if (parts.isEmpty()) {
      addSingle(parameter.name(), parameter, slot, parameter.fallback());
    }
    var texts =
        parts.stream()
            .map(
                part ->
                    slot.value() == null
                        ? ((Literal) part).getValue().toString()
                        : draft.text(part))
            .toList();
    for (int index = 0; index < parts.size(); index++) {
      int partIndex = index;
      Function<String, ScriptEdit> insertion =
          text -> {
            var all = new ArrayList<>(texts);
            all.set(partIndex, range && text.contains(" in ") ? "(" + text + ")" : text);
            return slot.write(
                range ? String.join(" .. ", all) : "(" + String.join(", ", all) + ")");
          };
      String part =
          (range
                  ? List.of("from", "to")
                  : parameter.unit().equals("deg")
                      ? List.of("roll", "pitch", "yaw")
                      : List.of("x", "y", "z"))
              .get(index);
      var scalar =
          new Parameter(
              parameter.name(),
              parameter.description(),
              Parameter.Type.NUMBER,
              parameter.unit(),
              texts.get(index),
              false,
              parameter.type() == Parameter.Type.SPOT ? new Interval(-1, 1) : parameter.range(),
              false,
              List.of(),
              false);
      addSingle(
          parameter.name() + " " + part,
          scalar,
          new ValueSlot(slot.value() == null ? null : parts.get(index), insertion, slot.removal()),
          parameter.fallback() == null ? null : texts.get(index));
    }
  }

  private void addParam(Param param, Parameter use) {
    if (listedParams.add(param)) {
      addSingle("param " + param.getName(), use, ValueSlot.required(param.getValue()), null);
    }
  }

  private void addSingle(
      String name, Parameter parameter, ValueSlot slot, @Nullable String fallback) {
    var value = slot.value();
    String text = value == null ? Objects.requireNonNullElse(fallback, "") : draft.text(value);
    boolean numeric =
        parameter.type() == Parameter.Type.NUMBER || parameter.type() == Parameter.Type.INTEGER;
    if (numeric
        && (value instanceof Literal
            || (value == null
                && (text.isEmpty() || ScriptLoader.parseExpression(text) instanceof Literal)))) {
      addNumber(name, parameter, slot, text);
      return;
    }
    var inputStyle =
        parameter.type() == Parameter.Type.BOOLEAN
            ? new DiagramSetting.FlagInput()
            : new DiagramSetting.TextInput(
                parameter.choices(), parameter.type() != Parameter.Type.CHOICE);
    settings.add(
        new DiagramSetting(
            section,
            name,
            parameter.description(),
            text,
            value != null,
            inputStyle,
            (revision, typed) -> write(revision, slot, typed.strip(), impliedUnit(parameter))));
    if (value instanceof Reference reference) {
      draft.creature().getParams().stream()
          .filter(
              param ->
                  Identifiers.quoteIfNeeded(param.getName())
                      .equals(PathLookup.text(reference.getPath())))
          .findFirst()
          .ifPresent(param -> addParam(param, parameter));
    }
  }

  private void addNumber(String name, Parameter parameter, ValueSlot slot, String text) {
    var literal =
        slot.value() instanceof Literal given
            ? given
            : text.isEmpty() ? null : (Literal) ScriptLoader.parseExpression(text);
    String symbol =
        literal == null || literal.getValue().symbol().isEmpty()
            ? impliedUnit(parameter)
            : literal.getValue().symbol();
    var unit = Unit.of(symbol).orElse(Unit.NONE);
    double number = literal == null ? 0 : literal.getValue().value();
    boolean evolves = literal != null && literal.getMin() != null;
    String range = literal == null || !evolves ? "" : literal.getMin() + " .. " + literal.getMax();
    var allowed =
        new Interval(unit.fromSi(parameter.range().low()), unit.fromSi(parameter.range().high()));
    var sliderRange =
        literal != null
                && evolves
                && literal.getMin().value() < literal.getMax().value()
                && literal.getMin().symbol().equals(literal.getValue().symbol())
            ? new Interval(literal.getMin().value(), literal.getMax().value())
            : sliderRange(parameter, unit, allowed, number);
    double halfWidth =
        number == 0 || allowed.low() < 0 ? sliderRange.width() / 4 : Math.abs(number) / 2;
    String suggested =
        Numbers.format(allowed.clamp(number - halfWidth), 3)
            + symbol
            + " .. "
            + Numbers.format(allowed.clamp(number + halfWidth), 3)
            + symbol;
    boolean isInteger = parameter.type() == Parameter.Type.INTEGER;
    String withoutUnit = literal == null ? "" : Numbers.format(number);
    var gene =
        isInteger || literal == null
            ? null
            : new DiagramSetting.GeneRange(
                range,
                suggested,
                (revision, typed) -> {
                  String ends =
                      Arrays.stream(typed.split("\\.\\."))
                          .map(end -> withUnit(end.strip(), symbol))
                          .collect(Collectors.joining(" .. "));
                  write(
                      revision,
                      slot,
                      withoutUnit
                          + (number == 0 ? symbol : literal.getValue().symbol())
                          + (typed.isBlank() ? "" : " in " + ends),
                      "");
                });
    var inputStyle =
        new DiagramSetting.NumberInput(
            symbol.isEmpty() ? parameter.unit() : symbol,
            parameter.rangeText(),
            sliderRange,
            isInteger,
            gene);
    settings.add(
        new DiagramSetting(
            section,
            name,
            parameter.description(),
            withoutUnit,
            slot.value() != null,
            inputStyle,
            (revision, typed) -> {
              if (evolves && PLAIN_NUMBER.matcher(typed.strip()).matches()) {
                var written =
                    ParsedScript.span(
                            Objects.requireNonNull(slot.value()),
                            ModelPackage.Literals.LITERAL__VALUE,
                            -1)
                        .orElseThrow();
                revision.apply(new ScriptEdit(written, withUnit(typed.strip(), symbol)));
              } else {
                write(revision, slot, typed.strip(), symbol);
              }
            }));
  }

  /**
   * Returns the range for a slider, which includes the current number. The catalog's ranges say
   * what is possible, such as up to 1e7 Nm, and are mostly too wide for that.
   */
  private static Interval sliderRange(
      Parameter parameter, Unit unit, Interval allowed, double number) {
    if (unit == Unit.DEGREE) {
      return new Interval(
          Math.min(number, allowed.clamp(-180)), Math.max(number, allowed.clamp(180)));
    }
    if (allowed.width() <= 100 && (allowed.width() <= 3 || unit == Unit.PERCENT)) {
      return new Interval(Math.min(number, allowed.low()), Math.max(number, allowed.high()));
    }
    double minimumSize = parameter.type() == Parameter.Type.INTEGER ? 10 : number == 0 ? 1 : 0;
    double size = Math.max(minimumSize, 2.5 * Math.abs(number));
    double power = Math.pow(10, Math.floor(Math.log10(size)));
    size = power * Math.ceil(size / power);
    return new Interval(
        Math.min(number, allowed.clamp(-size)), Math.max(number, allowed.clamp(size)));
  }

  /**
   * Returns the unit to append to a number that is typed without one. It is empty unless the bare
   * number would be misread.
   */
  private static String impliedUnit(Parameter parameter) {
    return Unit.of(parameter.unit())
        .filter(unit -> unit.dimension().needsUnit() || unit.toSi(1) != 1)
        .map(Unit::symbol)
        .orElse("");
  }

  private static String withUnit(String typed, String symbol) {
    return PLAIN_NUMBER.matcher(typed).matches()
        ? Numbers.format(parseNumber(typed)) + symbol
        : typed;
  }

  private static void write(ScriptRevision revision, ValueSlot slot, String typed, String symbol) {
    if (typed.isEmpty()) {
      revision.apply(slot.removal().get());
    } else {
      String text = typed.matches("#\\p{XDigit}{6}") ? '"' + typed + '"' : withUnit(typed, symbol);
      try {
        ScriptLoader.parseExpression(text);
      } catch (IllegalArgumentException e) {
        throw new EditRefusedException(e.getMessage() + ".");
      }
      revision.apply(slot.write(text));
    }
    new BrainRepair(revision).repair();
  }
}
