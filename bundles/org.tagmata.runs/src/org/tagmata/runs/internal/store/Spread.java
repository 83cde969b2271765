package org.tagmata.runs.internal.store;

import java.util.Arrays;

/**
 * The minimum, quartiles and maximum of some scores. All five are NaN if there are no scores.
 */
public record Spread(double worst, double q1, double median, double q3, double best) {
  /**
   * Summarises the finite scores. Quartiles are interpolated linearly, as R and NumPy do by default.
   */
  public static Spread of(double... scores) {
    double[] sorted = Arrays.stream(scores).filter(Double::isFinite).sorted().toArray();
    return new Spread(
        at(sorted, 0), at(sorted, 0.25), at(sorted, 0.5), at(sorted, 0.75), at(sorted, 1));
  }

  private static double at(double[] sorted, double share) {
    if (sorted.length == 0) {
      return Double.NaN;
    }
    double place = share * (sorted.length - 1);
    int below = (int) place;
    return place == below
        ? sorted[below]
        : sorted[below] + (place - below) * (sorted[below + 1] - sorted[below]);
  }
}
