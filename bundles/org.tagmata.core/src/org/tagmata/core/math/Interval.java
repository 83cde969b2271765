package org.tagmata.core.math;

/** The numbers from low to high, both included. */
public record Interval(double low, double high) {
  public static final Interval ALL =
      new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  public boolean isFinite() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  public boolean contains(double value) {
    return value >= low && value <= high;
  }

  public double width() {
    return high - low;
  }

  /** The nearest number within; NaN stays NaN. */
  public double clamp(double value) {
    return value < low ? low : value > high ? high : value;
  }

  /** Maps -1 to low and 1 to high. */
  public double fromSigned(double signed) {
    return (low + high) / 2 + signed * (high - low) / 2;
  }

  /** Maps low to -1 and high to 1. */
  public double toSigned(double value) {
    return (2 * value - low - high) / (high - low);
  }
}
