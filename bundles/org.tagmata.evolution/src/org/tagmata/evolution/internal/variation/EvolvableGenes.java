package org.tagmata.evolution.internal.variation;

import java.util.Set;
import java.util.stream.IntStream;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;

/**
 * Selects the genes of a creature that a stage may change: those of an evolving aspect whose range
 * is more than a point.
 */
public record EvolvableGenes(Set<Aspect> aspects) {
  /** Returns the indices of the evolvable genes, in ascending order. */
  public int[] indices(Genotype genotype) {
    var genes = genotype.structure().genes();
    return IntStream.range(0, genes.size())
        .filter(i -> aspects.contains(genes.get(i).aspect()) && genes.get(i).range().width() > 0)
        .toArray();
  }

  /**
   * Returns the indices of {@code count} different evolvable genes at random, or of all if there
   * are fewer, by a partial Fisher-Yates shuffle.
   */
  int[] sampleIndices(Genotype genotype, int count, RandomStream random) {
    int[] remaining = indices(genotype);
    int[] chosen = new int[Math.min(count, remaining.length)];
    for (int i = 0; i < chosen.length; i++) {
      int pick = i + random.nextInt(remaining.length - i);
      chosen[i] = remaining[pick];
      remaining[pick] = remaining[i];
    }
    return chosen;
  }
}
