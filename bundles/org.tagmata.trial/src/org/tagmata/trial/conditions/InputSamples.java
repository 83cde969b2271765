package org.tagmata.trial.conditions;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the inputs of a brain's normalised networks read in one variant of a trial. The inputs are
 * in the order of the normalised sensors in the brain's circuit. Each reading counts by its
 * distance from the mean in the creature's genes, which keeps the sums small.
 */
public final class InputSamples {
  /** The samples of a brain without normalised networks. */
  public static final InputSamples NONE = new InputSamples(0, new double[0]);

  private final long count;
  private final double[] sums;

  /**
   * Creates the samples of one trial.
   *
   * @param count the number of the brain's ticks
   * @param sums for each input in turn, the sum of the distances and the sum of their squares
   */
  public InputSamples(long count, double[] sums) {
    this.count = count;
    this.sums = sums.clone();
  }

  public long count() {
    return count;
  }

  public int inputs() {
    return sums.length / 2;
  }

  public double sum(int input) {
    return sums[2 * input];
  }

  public double sumOfSquares(int input) {
    return sums[2 * input + 1];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InputSamples that
        && count == that.count
        && Arrays.equals(sums, that.sums);
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(count) + Arrays.hashCode(sums);
  }
}
