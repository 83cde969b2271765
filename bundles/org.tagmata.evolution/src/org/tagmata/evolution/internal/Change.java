package org.tagmata.evolution.internal;

import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Gene;

/**
 * A way to give one gene a new value. A {@link Mutation} chooses the genes and snaps the values.
 */
interface Change {
  /** Forgets the value, and draws evenly from the range. */
  Change REDRAW = (gene, value, random) -> random.between(gene.range().low(), gene.range().high());

  /** Nearer to 0 than this share of its range, a gene is scaled as if it were that far away. */
  double LEAST_SIZE = 0.25;

  double apply(Gene gene, double value, RandomStream random);

  /** Adds normal noise, whose deviation is a share of the range. */
  static Change gaussian(double spread) {
    return (gene, value, random) -> value + random.nextGaussian() * spread * gene.range().width();
  }

  /**
   * Scales by up to this share either way. Pure scaling could neither leave 0 nor change a sign,
   * hence {@link #LEAST_SIZE}.
   */
  static Change scale(double share) {
    return (gene, value, random) -> {
      double least = gene.range().contains(0) ? LEAST_SIZE * gene.range().width() : 0;
      return value + random.between(-share, share) * Math.max(Math.abs(value), least);
    };
  }
}
