package org.tagmata.model.value;

import java.util.List;
import java.util.StringJoiner;

/**
 * The physical dimension of a quantity, as the exponents of its base dimensions. Angle counts as a
 * base dimension, so that a script cannot confuse an angle with a plain number.
 *
 * @param angle the exponent of angle
 * @param time the exponent of time
 * @param length the exponent of length
 * @param mass the exponent of mass
 */
public record Dimension(int angle, int time, int length, int mass) {
  /** The dimension of a number without a unit. */
  public static final Dimension PLAIN = new Dimension(0, 0, 0, 0);

  /** The dimension of an angle. */
  public static final Dimension ANGLE = new Dimension(1, 0, 0, 0);

  /** The dimension of a time. */
  public static final Dimension TIME = new Dimension(0, 1, 0, 0);

  /** The dimension of a length. */
  public static final Dimension LENGTH = new Dimension(0, 0, 1, 0);

  /** The dimension of a mass. */
  public static final Dimension MASS = new Dimension(0, 0, 0, 1);

  /** The dimension of a force. */
  public static final Dimension FORCE = new Dimension(0, -2, 1, 1);

  /**
   * Returns the dimension of a product.
   *
   * @param by the dimension of the second factor
   * @return the dimension with the exponents added
   */
  public Dimension times(Dimension by) {
    return new Dimension(angle + by.angle, time + by.time, length + by.length, mass + by.mass);
  }

  /**
   * Returns the dimension of a quotient.
   *
   * @param by the dimension of the divisor
   * @return the dimension with the divisor's exponents subtracted
   */
  public Dimension over(Dimension by) {
    return new Dimension(angle - by.angle, time - by.time, length - by.length, mass - by.mass);
  }

  /**
   * Says whether a script must write a unit for this dimension. Without one, an angle could be in
   * degrees or radians, and a time in seconds or steps.
   *
   * @return true for an angle or a time
   */
  public boolean needsUnit() {
    return equals(ANGLE) || equals(TIME);
  }

  /**
   * {@return the symbol of this dimension's SI unit, such as {@code m/s}, or empty text for a plain
   * number}
   */
  public String symbol() {
    if (equals(FORCE) || equals(FORCE.times(LENGTH))) {
      return equals(FORCE) ? "N" : "Nm";
    }
    var symbols = List.of("kg", "m", "rad", "s");
    int[] exponents = {mass, length, angle, time};
    var above = new StringJoiner(" ");
    var below = new StringJoiner(" ");
    for (int i = 0; i < exponents.length; i++) {
      int power = Math.abs(exponents[i]);
      if (power > 0) {
        (exponents[i] > 0 ? above : below).add(symbols.get(i) + (power == 1 ? "" : "^" + power));
      }
    }
    return below.length() == 0 ? above.toString() : above.setEmptyValue("1") + "/" + below;
  }
}
