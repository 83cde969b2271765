package org.tagmata.race.records;

import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.inference.TTest;

/**
 * The result of a paired, two-tailed t-test (Student, 1908).
 *
 * @param gain the mean of each pair's last value minus its first
 * @param t the test statistic, which is positive if the last values are the greater
 * @param p the two-tailed p-value
 */
public record PairedTTest(
    int pairs, double firstMean, double lastMean, double gain, double t, double p) {
  /**
   * Tests two samples that are paired by index. The result is empty if there are fewer than two
   * pairs, or if all differences are equal.
   */
  static Optional<PairedTTest> of(double[] first, double[] last) {
    if (IntStream.range(0, first.length).mapToDouble(i -> last[i] - first[i]).distinct().count()
        < 2) {
      return Optional.empty();
    }
    var test = new TTest();
    return Optional.of(
        new PairedTTest(
            first.length,
            StatUtils.mean(first),
            StatUtils.mean(last),
            StatUtils.meanDifference(last, first),
            test.pairedT(last, first),
            test.pairedTTest(last, first)));
  }

  /** Returns the degrees of freedom of the t distribution that gives the p-value. */
  public int degreesOfFreedom() {
    return pairs - 1;
  }
}
