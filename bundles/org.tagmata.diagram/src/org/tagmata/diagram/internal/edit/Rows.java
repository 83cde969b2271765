package org.tagmata.diagram.internal.edit;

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
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Syntax;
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
 * Builds the list of settings that the Properties view shows. A point or a range gets one setting for each of its numbers, so that each number can be made a gene.
 */
final class Rows {
  private static final Pattern PLAIN =
      Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");

  private final Draft draft;
  private final List<Setting> settings = new ArrayList<>();
  private final Set<Param> shown = new HashSet<>();
  private String section = "";

  Rows(Draft draft) {
    this.draft = draft;
  }

  /**
   * Returns a numeric parameter without a unit, for a value that the catalog does not declare.
   */
  static Parameter number(
      String name,
      String description,
      Parameter.Type type,
      Interval range,
      @Nullable String fallback) {
    return new Parameter(
        name, description, type, "", fallback, false, range, false, List.of(), false);
  }

  /**
   * Returns the text of a value that a parameter accepts: its default, if it has one.
   */
  static String example(Parameter parameter) {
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
   * @throws EditRefusedException if the text is no such number
   */
  static double parse(String typed) {
    if (!PLAIN.matcher(typed.strip()).matches() || !Double.isFinite(Double.parseDouble(typed))) {
      throw new Refusal("'" + typed + "' is not a number, such as -0.5.");
    }
    return Double.parseDouble(typed);
  }

  List<Setting> settings() {
    return settings;
  }

  void section(String title) {
    section = title;
  }

  void add(
      String name,
      String description,
      String value,
      Setting.Form form,
      BiConsumer<Revision, String> change) {
    settings.add(new Setting(section, name, description, value, true, form, change));
  }

  /**
   * Adds a setting that chooses among the catalog's words of one kind, such as a joint's type.
   */
  void word(String name, WordKind kind, String value, BiConsumer<Revision, String> change) {
    add(
        name,
        draft.catalog().find(kind, value).map(Word::description).orElse(""),
        value,
        new Setting.Words(draft.catalog().words(kind).stream().map(Word::name).toList(), false),
        change);
  }

  void arguments(WordKind kind, Call call) {
    draft
        .catalog()
        .find(kind, call.getName())
        .ifPresent(
            word ->
                word.parameters()
                    .forEach(each -> add(each, Slot.argument(draft, call, word, each))));
  }

  void properties(String block, EObject owner, List<Property> properties) {
    draft
        .catalog()
        .get(WordKind.BLOCK, block)
        .parameters()
        .forEach(each -> add(each, Slot.property(draft, owner, properties, each.name())));
  }

  void params() {
    section("Params");
    draft
        .creature()
        .getParams()
        .forEach(
            param ->
                param(
                    param,
                    number(
                        param.getName(),
                        "",
                        Parameter.Type.NUMBER,
                        new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
                        null)));
  }

  /**
   * Adds the setting of a parameter whose value is in a slot, or one setting for each number of a point or a range.
   */
  void add(Parameter parameter, Slot slot) {
    boolean range = parameter.type() == Parameter.Type.RANGE;
    boolean point =
        parameter.type() == Parameter.Type.VECTOR || parameter.type() == Parameter.Type.SPOT;
    var value =
        slot.value() != null
            ? slot.value()
            : (range || point) ? Scripts.expression(example(parameter)) : null;
    List<Expression> parts =
        range && value instanceof Range ends
            ? List.of(ends.getLow(), ends.getHigh())
            : point && value instanceof Tuple tuple && tuple.getElements().size() == 3
                ? tuple.getElements()
                : List.of();
    if (parts.isEmpty()) {
      single(parameter.name(), parameter, slot, parameter.fallback());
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
      int own = index;
      Function<String, Edit> adding =
          text -> {
            var all = new ArrayList<>(texts);
            all.set(own, range && text.contains(" in ") ? "(" + text + ")" : text);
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
      single(
          parameter.name() + " " + part,
          scalar,
          new Slot(slot.value() == null ? null : parts.get(index), adding, slot.clearing()),
          parameter.fallback() == null ? null : texts.get(index));
    }
  }

  private void param(Param param, Parameter use) {
    if (shown.add(param)) {
      single("param " + param.getName(), use, Slot.of(param.getValue()), null);
    }
  }

  private void single(String name, Parameter parameter, Slot slot, @Nullable String fallback) {
    var value = slot.value();
    String text = value == null ? Objects.requireNonNullElse(fallback, "") : draft.text(value);
    boolean numeric =
        parameter.type() == Parameter.Type.NUMBER || parameter.type() == Parameter.Type.INTEGER;
    if (numeric
        && (value instanceof Literal
            || (value == null
                && (text.isEmpty() || Scripts.expression(text) instanceof Literal)))) {
      amount(name, parameter, slot, text);
      return;
    }
    var form =
        parameter.type() == Parameter.Type.BOOLEAN
            ? new Setting.Flag()
            : new Setting.Words(parameter.choices(), parameter.type() != Parameter.Type.CHOICE);
    settings.add(
        new Setting(
            section,
            name,
            parameter.description(),
            text,
            value != null,
            form,
            (revision, typed) -> write(revision, slot, typed.strip(), unitFor(parameter))));
    if (value instanceof Reference reference) {
      draft.creature().getParams().stream()
          .filter(param -> Names.write(param.getName()).equals(Reach.text(reference.getPath())))
          .findFirst()
          .ifPresent(param -> param(param, parameter));
    }
  }

  private void amount(String name, Parameter parameter, Slot slot, String text) {
    var literal =
        slot.value() instanceof Literal given
            ? given
            : text.isEmpty() ? null : (Literal) Scripts.expression(text);
    String symbol =
        literal == null || literal.getValue().symbol().isEmpty()
            ? unitFor(parameter)
            : literal.getValue().symbol();
    var unit = Unit.of(symbol).orElse(Unit.NONE);
    double number = literal == null ? 0 : literal.getValue().value();
    boolean evolves = literal != null && literal.getMin() != null;
    String range = literal == null || !evolves ? "" : literal.getMin() + " .. " + literal.getMax();
    var allowed =
        new Interval(unit.fromSi(parameter.range().low()), unit.fromSi(parameter.range().high()));
    var usual =
        literal != null
                && evolves
                && literal.getMin().value() < literal.getMax().value()
                && literal.getMin().symbol().equals(literal.getValue().symbol())
            ? new Interval(literal.getMin().value(), literal.getMax().value())
            : usual(parameter, unit, allowed, number);
    double reach = number == 0 || allowed.low() < 0 ? usual.width() / 4 : Math.abs(number) / 2;
    String suggested =
        Numbers.format(allowed.clamp(number - reach), 3)
            + symbol
            + " .. "
            + Numbers.format(allowed.clamp(number + reach), 3)
            + symbol;
    boolean whole = parameter.type() == Parameter.Type.INTEGER;
    String bare = literal == null ? "" : Numbers.format(number);
    var gene =
        whole || literal == null
            ? null
            : new Setting.Gene(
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
                      bare
                          + (number == 0 ? symbol : literal.getValue().symbol())
                          + (typed.isBlank() ? "" : " in " + ends),
                      "");
                });
    var form =
        new Setting.Amount(
            symbol.isEmpty() ? parameter.unit() : symbol,
            parameter.rangeText(),
            usual,
            whole,
            gene);
    settings.add(
        new Setting(
            section,
            name,
            parameter.description(),
            bare,
            slot.value() != null,
            form,
            (revision, typed) -> {
              if (evolves && PLAIN.matcher(typed.strip()).matches()) {
                var written =
                    Syntax.span(
                            Objects.requireNonNull(slot.value()),
                            ModelPackage.Literals.LITERAL__VALUE,
                            -1)
                        .orElseThrow();
                revision.apply(new Edit(written, withUnit(typed.strip(), symbol)));
              } else {
                write(revision, slot, typed.strip(), symbol);
              }
            }));
  }

  /**
   * Returns the range for a slider, which includes the current number. The catalog's ranges say what is possible, such as up to 1e7 Nm, and are mostly too wide for that.
   */
  private static Interval usual(Parameter parameter, Unit unit, Interval allowed, double number) {
    if (unit == Unit.DEGREE) {
      return new Interval(
          Math.min(number, allowed.clamp(-180)), Math.max(number, allowed.clamp(180)));
    }
    if (allowed.width() <= 100 && (allowed.width() <= 3 || unit == Unit.PERCENT)) {
      return new Interval(Math.min(number, allowed.low()), Math.max(number, allowed.high()));
    }
    double least = parameter.type() == Parameter.Type.INTEGER ? 10 : number == 0 ? 1 : 0;
    double size = Math.max(least, 2.5 * Math.abs(number));
    double power = Math.pow(10, Math.floor(Math.log10(size)));
    size = power * Math.ceil(size / power);
    return new Interval(
        Math.min(number, allowed.clamp(-size)), Math.max(number, allowed.clamp(size)));
  }

  /**
   * Returns the unit to append to a number that is typed without one. It is empty unless the bare number would be misread.
   */
  private static String unitFor(Parameter parameter) {
    return Unit.of(parameter.unit())
        .filter(unit -> unit.dimension().needsUnit() || unit.toSi(1) != 1)
        .map(Unit::symbol)
        .orElse("");
  }

  private static String withUnit(String typed, String symbol) {
    return PLAIN.matcher(typed).matches() ? Numbers.format(parse(typed)) + symbol : typed;
  }

  private static void write(Revision revision, Slot slot, String typed, String symbol) {
    if (typed.isEmpty()) {
      revision.apply(slot.clearing().get());
    } else {
      String text = typed.matches("#\\p{XDigit}{6}") ? '"' + typed + '"' : withUnit(typed, symbol);
      try {
        Scripts.expression(text);
      } catch (IllegalArgumentException e) {
        throw new Refusal(e.getMessage() + ".");
      }
      revision.apply(slot.write(text));
    }
    new Pruning(revision).mend();
  }
}
