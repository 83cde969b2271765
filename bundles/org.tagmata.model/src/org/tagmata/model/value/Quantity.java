package org.tagmata.model.value;

import java.util.regex.Pattern;

/**
 * A number with the unit it was written in, such as {@code 45deg}.
 *
 * @param symbol the unit as written, empty for none; it need not be a known {@link Unit}
 */
public record Quantity(double value, String symbol) {
  private static final Pattern FORM =
      Pattern.compile("(-?(?:[0-9]+(?:\\.[0-9]+)?|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(.*)");

  /** Negative zero becomes zero, since the two print alike. */
  public Quantity {
    value += 0.0;
  }

  /** A number without a unit. */
  public static Quantity of(double value) {
    return new Quantity(value, "");
  }

  /**
   * Reads what {@link #toString} writes.
   *
   * @throws NumberFormatException if the text does not start with a number
   */
  public static Quantity valueOf(String text) {
    var matcher = FORM.matcher(text);
    if (!matcher.matches()) {
      throw new NumberFormatException("'" + text + "' is not a number");
    }
    return new Quantity(Double.parseDouble(matcher.group(1)), matcher.group(2));
  }

  /**
   * The unit.
   *
   * @throws IllegalArgumentException if it is unknown, which a checked script never has
   */
  public Unit unit() {
    return Unit.of(symbol).orElseThrow(() -> new IllegalArgumentException("no unit " + symbol));
  }

  /** The value in SI units and radians. */
  public double si() {
    return unit().toSi(value);
  }

  @Override
  public String toString() {
    return Numbers.format(value) + symbol;
  }
}
