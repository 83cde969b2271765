package org.tagmata.core.search;

import org.tagmata.core.math.Interval;

/**
 * Describes one number of a creature that evolution may change. Unlike other values in this API, a
 * gene's value and range are in the unit that the script writes them in, not in SI units.
 *
 * @param name a name that is unique within the structure, such as {@code torso.length}
 * @param aspect either {@link Aspect#PARAMETERS} or {@link Aspect#WEIGHTS}
 * @param range the values that the gene may take
 * @param unit the symbol of the unit, or empty
 */
public record Gene(String name, Aspect aspect, Interval range, String unit) {
  /**
   * Rounds a value so that it is short to write, and limits it to the gene's range. The value is
   * rounded to a multiple of the power of ten that divides the range into 1,000 to 10,000 steps. A
   * search should pass every varied value through this, which keeps scripts readable and runs
   * small.
   *
   * @param value any value, in the gene's unit
   * @return the nearest such value within the range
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
