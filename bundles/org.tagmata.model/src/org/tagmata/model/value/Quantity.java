package org.tagmata.model.value;

import java.util.regex.Pattern;

/**
 * A number together with the unit that it was written in, such as {@code 45deg}.
 *
 * @param value the number, in that unit
 * @param symbol the unit as written, or empty for none; it need not be the symbol of a known {@link
 *     Unit}
 */
public record Quantity(double value, String symbol) {
  private static final Pattern NUMBER_AND_SYMBOL =
      Pattern.compile("(-?(?:[0-9]+(?:\\.[0-9]+)?|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(.*)");

  /** Creates a quantity. Negative zero becomes zero, since the two print alike. */
  public Quantity {
    value += 0.0;
  }

  /**
   * Creates a quantity without a unit.
   *
   * @param value the number
   * @return the quantity, whose symbol is empty
   */
  public static Quantity of(double value) {
    return new Quantity(value, "");
  }

  /**
   * Parses the text that {@link #toString} writes.
   *
   * @param text a number, followed directly by any symbol
   * @return the quantity
   * @throws NumberFormatException if the text does not start with a number
   */
  public static Quantity valueOf(String text) {
    var matcher = NUMBER_AND_SYMBOL.matcher(text);
    if (!matcher.matches()) {
      throw new NumberFormatException("'" + text + "' is not a number");
    }
    return new Quantity(Double.parseDouble(matcher.group(1)), matcher.group(2));
  }

  /**
   * Looks up the unit.
   *
   * @return the unit that has this quantity's symbol
   * @throws IllegalArgumentException if the symbol is unknown, which it never is in a checked
   *     script
   */
  public Unit unit() {
    return Unit.of(symbol).orElseThrow(() -> new IllegalArgumentException("no unit " + symbol));
  }

  /**
   * Converts this quantity to SI units.
   *
   * @return the value in SI units and radians
   * @throws IllegalArgumentException if the symbol is unknown
   */
  public double si() {
    return unit().toSi(value);
  }

  @Override
  public String toString() {
    return Numbers.format(value) + symbol;
  }
}
