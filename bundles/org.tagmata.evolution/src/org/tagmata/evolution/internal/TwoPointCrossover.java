package org.tagmata.evolution.internal;

import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;

/** Gives a child of the first parent one stretch of the second's genes. */
record TwoPointCrossover(Loci loci) {
  /** Whether their genes line up, and there are enough to take some from each. */
  boolean suits(Genotype first, Genotype second) {
    return first.structure().equals(second.structure()) && loci.of(first).length > 1;
  }

  /** The genes are cut as a ring, so that those at the ends cross as often as the others. */
  Genotype apply(Genotype first, Genotype second, RandomStream random) {
    int[] ring = loci.of(first);
    int from = random.nextInt(ring.length);
    int length = 1 + random.nextInt(ring.length - 1);
    double[] values = first.genes();
    for (int i = from; i < from + length; i++) {
      int index = ring[i % ring.length];
      values[index] = second.gene(index);
    }
    return first.with(values);
  }
}
