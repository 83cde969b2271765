package org.tagmata.runs.store;

import java.util.Arrays;

/** The minimum, quartiles and maximum of some scores. All five are NaN if there are no scores. */
public record FiveNumberSummary(double worst, double q1, double median, double q3, double best) {
  /**
   * Summarises the finite scores. Quartiles are interpolated linearly, as R and NumPy do by
   * default.
   */
  public static FiveNumberSummary of(double... scores) {
    double[] sorted = Arrays.stream(scores).filter(Double::isFinite).sorted().toArray();
    return new FiveNumberSummary(
        quantile(sorted, 0),
        quantile(sorted, 0.25),
        quantile(sorted, 0.5),
        quantile(sorted, 0.75),
        quantile(sorted, 1));
  }

  private static double quantile(double[] sorted, double probability) {
    if (sorted.length == 0) {
      return Double.NaN;
    }
    double position = probability * (sorted.length - 1);
    int below = (int) position;
    return position == below
        ? sorted[below]
        : sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
  }
}
