package org.tagmata.evolution.internal.variation;

import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Gene;

/**
 * Gives one gene a new value. A {@link MutationOperator} chooses the genes, and snaps each new
 * value to its gene's range and grid.
 */
public interface GeneMutator {
  /** Uniform mutation, which ignores the old value and draws a new one from the gene's range. */
  GeneMutator REDRAW =
      (gene, value, random) -> random.between(gene.range().low(), gene.range().high());

  /**
   * When a gene is nearer to 0 than this fraction of its range, {@link #scale} treats it as if it
   * were that far away.
   */
  double MIN_SCALE_FRACTION = 0.25;

  double apply(Gene gene, double value, RandomStream random);

  /**
   * Returns Gaussian mutation, whose standard deviation is {@code spread} times the width of the
   * gene's range.
   */
  static GeneMutator gaussian(double spread) {
    return (gene, value, random) -> value + random.nextGaussian() * spread * gene.range().width();
  }

  /**
   * Returns a mutator that scales a value up or down by at most a fraction of itself. Pure scaling
   * could neither leave 0 nor change a sign, hence {@link #MIN_SCALE_FRACTION}.
   */
  static GeneMutator scale(double maxFraction) {
    return (gene, value, random) -> {
      double minMagnitude =
          gene.range().contains(0) ? MIN_SCALE_FRACTION * gene.range().width() : 0;
      return value
          + random.between(-maxFraction, maxFraction) * Math.max(Math.abs(value), minMagnitude);
    };
  }
}
