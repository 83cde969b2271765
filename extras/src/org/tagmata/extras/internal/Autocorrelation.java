package org.tagmata.extras.internal;

import java.util.Arrays;

/** Measures how periodic a set of sampled speeds is, by their joint autocorrelation. */
final class Autocorrelation {
  /** The standard deviation in m/s below which speeds count as the solver's noise. */
  private static final double NOISE_FLOOR = 0.005;

  private Autocorrelation() {}

  /**
   * Returns the highest autocorrelation after it has first fallen below 0. Before that, any smooth
   * signal resembles itself.
   *
   * @param maxLag the longest shift to try, in samples
   * @param signals the signals, all of the same length
   * @return a value from 0 to 1
   */
  static double highestPeak(int maxLag, double[]... signals) {
    var centred = Arrays.stream(signals).map(Autocorrelation::centred).toArray(double[][]::new);
    int length = signals[0].length;
    double best = 0;
    boolean crossedZero = false;
    if (dotProduct(centred, 0, 0, length) > NOISE_FLOOR * NOISE_FLOOR * length) {
      for (int lag = 1; lag <= Math.min(maxLag, length / 2); lag++) {
        int overlap = length - lag;
        // Normalise by the greater of the two powers, so that a motion which dies away does not
        // count as periodic.
        double power =
            Math.max(dotProduct(centred, 0, 0, overlap), dotProduct(centred, lag, lag, overlap));
        double correlation = dotProduct(centred, 0, lag, overlap) / power;
        crossedZero |= correlation < 0;
        best = crossedZero ? Math.max(best, correlation) : 0;
      }
    }
    return Math.min(1, best);
  }

  private static double[] centred(double[] signal) {
    double sum = 0;
    for (double each : signal) {
      sum += each;
    }
    double mean = sum / signal.length;
    return Arrays.stream(signal).map(each -> each - mean).toArray();
  }

  private static double dotProduct(double[][] signals, int first, int second, int count) {
    double sum = 0;
    for (var signal : signals) {
      for (int i = 0; i < count; i++) {
        sum += signal[first + i] * signal[second + i];
      }
    }
    return sum;
  }
}
