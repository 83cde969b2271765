package org.tagmata.diagram.edit;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.math.Interval;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Unit;

/**
 * Builds the setting of one number: its unit, the range of its slider and, if it can evolve, its
 * range as a gene.
 */
final class NumberSettingBuilder {
  private final Parameter parameter;
  private final ValueSlot slot;

  /** The number as the script or the default has it, or null if there is neither. */
  private final @Nullable Literal literal;

  private final double number;
  private final String symbol;
  private final Unit unit;

  /** The values that the parameter allows, in the number's unit. */
  private final Interval allowed;

  /**
   * Reads the number in a slot.
   *
   * @param defaultText the number to show if the slot is empty, or empty text if it has no default
   */
  NumberSettingBuilder(Parameter parameter, ValueSlot slot, String defaultText) {
    this.parameter = parameter;
    this.slot = slot;
    var shown =
        slot.value() instanceof Literal given
            ? given
            : defaultText.isEmpty() ? null : (Literal) ScriptLoader.parseExpression(defaultText);
    literal = shown;
    number = shown == null ? 0 : shown.getValue().value();
    symbol =
        shown == null || shown.getValue().symbol().isEmpty()
            ? TypedValues.impliedUnit(parameter)
            : shown.getValue().symbol();
    unit = Unit.of(symbol).orElse(Unit.NONE);
    allowed =
        new Interval(unit.fromSi(parameter.range().low()), unit.fromSi(parameter.range().high()));
  }

  DiagramSetting build(String section, String name) {
    var shown = literal;
    boolean isInteger = parameter.type() == Parameter.Type.INTEGER;
    var input =
        new DiagramSetting.NumberInput(
            symbol.isEmpty() ? parameter.unit() : symbol,
            parameter.rangeText(),
            sliderRange(),
            isInteger,
            isInteger || shown == null ? null : geneRange(shown));
    return new DiagramSetting(
        section,
        name,
        parameter.description(),
        shown == null ? "" : Numbers.format(number),
        slot.value() != null,
        input,
        (revision, typed) -> writeNumber(revision, typed.strip()));
  }

  /** Writes a new value. A gene that is given a plain number keeps its range. */
  private void writeNumber(ScriptRevision revision, String typed) {
    var shown = literal;
    if (shown != null && shown.getMin() != null && TypedValues.isPlainNumber(typed)) {
      var span =
          ParsedScript.span(
                  Objects.requireNonNull(slot.value()), ModelPackage.Literals.LITERAL__VALUE, -1)
              .orElseThrow();
      revision.apply(new ScriptEdit(span, TypedValues.withUnit(typed, symbol)));
    } else {
      TypedValues.write(revision, slot, typed, symbol);
    }
  }

  private DiagramSetting.GeneRange geneRange(Literal shown) {
    String value = Numbers.format(number) + (number == 0 ? symbol : shown.getValue().symbol());
    return new DiagramSetting.GeneRange(
        shown.getMin() == null ? "" : shown.getMin() + " .. " + shown.getMax(),
        suggestedGeneRange(),
        (revision, typed) -> {
          String ends =
              Arrays.stream(typed.split("\\.\\."))
                  .map(end -> TypedValues.withUnit(end.strip(), symbol))
                  .collect(Collectors.joining(" .. "));
          TypedValues.write(revision, slot, value + (typed.isBlank() ? "" : " in " + ends), "");
        });
  }

  /**
   * Returns a range around the number: 50% each way or, if the number is 0 or may be negative, a
   * quarter of the slider each way.
   */
  private String suggestedGeneRange() {
    double halfWidth =
        number == 0 || allowed.low() < 0 ? sliderRange().width() / 4 : Math.abs(number) / 2;
    return Numbers.format(allowed.clamp(number - halfWidth), 3)
        + symbol
        + " .. "
        + Numbers.format(allowed.clamp(number + halfWidth), 3)
        + symbol;
  }

  /**
   * Returns the range for the slider. That of a gene is its own range. Otherwise it is chosen to
   * include the number, since the catalog's ranges say what is possible, such as up to 1e7 Nm, and
   * are mostly too wide for a slider.
   */
  private Interval sliderRange() {
    var shown = literal;
    if (shown != null
        && shown.getMin() != null
        && shown.getMin().value() < shown.getMax().value()
        && shown.getMin().symbol().equals(shown.getValue().symbol())) {
      return new Interval(shown.getMin().value(), shown.getMax().value());
    }
    if (unit == Unit.DEGREE) {
      return includingNumber(allowed.clamp(-180), allowed.clamp(180));
    }
    if (allowed.width() <= 100 && (allowed.width() <= 3 || unit == Unit.PERCENT)) {
      return includingNumber(allowed.low(), allowed.high());
    }
    double minimumSize = parameter.type() == Parameter.Type.INTEGER ? 10 : number == 0 ? 1 : 0;
    double size = Math.max(minimumSize, 2.5 * Math.abs(number));
    double power = Math.pow(10, Math.floor(Math.log10(size)));
    size = power * Math.ceil(size / power);
    return includingNumber(allowed.clamp(-size), allowed.clamp(size));
  }

  private Interval includingNumber(double low, double high) {
    return new Interval(Math.min(number, low), Math.max(number, high));
  }
}
