package org.tagmata.race.internal.records;

import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.inference.TTest;

/**
 * Student's paired, two-tailed t-test.
 *
 * @param gain the mean of each second value less its first
 * @param t positive if the second values are the greater
 */
public record PairedTest(
    int pairs, double firstMean, double lastMean, double gain, double t, double p) {
  /** None for fewer than two pairs, or if all differences are equal. */
  public static Optional<PairedTest> of(double[] first, double[] last) {
    if (IntStream.range(0, first.length).mapToDouble(i -> last[i] - first[i]).distinct().count()
        < 2) {
      return Optional.empty();
    }
    var test = new TTest();
    return Optional.of(
        new PairedTest(
            first.length,
            StatUtils.mean(first),
            StatUtils.mean(last),
            StatUtils.meanDifference(last, first),
            test.pairedT(last, first),
            test.pairedTTest(last, first)));
  }

  /** The degrees of freedom. */
  public int freedom() {
    return pairs - 1;
  }
}
