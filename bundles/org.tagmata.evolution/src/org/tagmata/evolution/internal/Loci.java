package org.tagmata.evolution.internal;

import java.util.Set;
import java.util.stream.IntStream;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;

/**
 * Selects the genes of a creature that a stage may change: those of an evolving aspect whose range is more than a point.
 */
record Loci(Set<Aspect> aspects) {
  /**
   * Returns the indices of the evolvable genes, in ascending order.
   */
  int[] of(Genotype genotype) {
    var genes = genotype.structure().genes();
    return IntStream.range(0, genes.size())
        .filter(i -> aspects.contains(genes.get(i).aspect()) && genes.get(i).range().width() > 0)
        .toArray();
  }

  /**
   * Returns the indices of {@code count} different evolvable genes at random, or of all if there are fewer, by a partial Fisher-Yates shuffle.
   */
  int[] some(Genotype genotype, int count, RandomStream random) {
    int[] left = of(genotype);
    int[] chosen = new int[Math.min(count, left.length)];
    for (int i = 0; i < chosen.length; i++) {
      int pick = i + random.nextInt(left.length - i);
      chosen[i] = left[pick];
      left[pick] = left[i];
    }
    return chosen;
  }
}
