package org.tagmata.core.search;

import org.tagmata.core.math.Interval;

/**
 * One number that evolution may change. It is kept in the unit that the script writes it in.
 *
 * @param name unique within its structure, such as {@code torso.length}
 * @param aspect {@link Aspect#PARAMETERS} or {@link Aspect#WEIGHTS}
 * @param unit the symbol, or empty
 */
public record Gene(String name, Aspect aspect, Interval range, String unit) {
  /**
   * The nearest value within the range that is short to write: a multiple of the power of ten that
   * divides the range into 1,000 to 10,000 steps. Every varied value should pass through this.
   */
  public double snap(double value) {
    double up = 1;
    double down = 1;
    while (range.width() * up < 1000 && up < 1e22) {
      up *= 10;
    }
    while (range.width() / down >= 10_000 && down < 1e22) {
      down *= 10;
    }
    return range.clamp(Math.rint(value * up / down) * down / up) + 0.0;
  }
}
