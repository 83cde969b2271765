package org.tagmata.core.math;

/**
 * A closed interval of numbers.
 *
 * @param low the lower end, which is included and may be negative infinity
 * @param high the upper end, which is included and may be positive infinity
 */
public record Interval(double low, double high) {
  /** The interval of all numbers. */
  public static final Interval ALL =
      new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** {@return whether both ends are finite} */
  public boolean isFinite() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  /**
   * Tests whether a number lies within this interval.
   *
   * @param value the number
   * @return true if it lies between the ends or on one of them; false for NaN
   */
  public boolean contains(double value) {
    return value >= low && value <= high;
  }

  /** {@return the upper end minus the lower end} */
  public double width() {
    return high - low;
  }

  /**
   * Limits a number to this interval.
   *
   * @param value the number
   * @return the nearest number within the interval, or NaN if the value is NaN
   */
  public double clamp(double value) {
    return value < low ? low : value > high ? high : value;
  }

  /**
   * Maps linearly from -1 .. 1 to this interval, without clamping.
   *
   * @param signed the number to map
   * @return the lower end for -1, and the upper end for 1
   */
  public double fromSigned(double signed) {
    return (low + high) / 2 + signed * (high - low) / 2;
  }

  /**
   * Maps linearly from this interval to -1 .. 1, without clamping.
   *
   * @param value the number to map
   * @return -1 for the lower end, and 1 for the upper end
   */
  public double toSigned(double value) {
    return (2 * value - low - high) / (high - low);
  }
}
