package org.tagmata.evolution.internal.variation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;

/**
 * Two-point crossover. The child is the first parent with one stretch of the second parent's genes.
 * Parents of different structures cross only the genes that they have in common.
 */
public record TwoPointCrossover(EvolvableGenes evolvable) {
  /** Returns whether the parents have enough genes in common for a child to take some from each. */
  boolean canCross(Genotype first, Genotype second) {
    return sharedGenes(first, second).size() > 1;
  }

  /**
   * Returns a child of the parents. The genes are cut as a ring, so that those at the ends cross as
   * often as the others.
   */
  public Genotype apply(Genotype first, Genotype second, RandomStream random) {
    var ring = sharedGenes(first, second);
    int from = random.nextInt(ring.size());
    int length = 1 + random.nextInt(ring.size() - 1);
    double[] values = first.genes();
    for (int i = from; i < from + length; i++) {
      var match = ring.get(i % ring.size());
      values[match.inFirst()] = second.gene(match.inSecond());
    }
    return first.with(values);
  }

  private record GenePair(int inFirst, int inSecond) {}

  private List<GenePair> sharedGenes(Genotype first, Genotype second) {
    var inFirst = Arrays.stream(evolvable.indices(first));
    if (first.structure().equals(second.structure())) {
      return inFirst.mapToObj(i -> new GenePair(i, i)).toList();
    }
    var indicesInSecond = new HashMap<Gene, Integer>();
    second.structure().genes().forEach(gene -> indicesInSecond.put(gene, indicesInSecond.size()));
    return inFirst
        .mapToObj(
            i ->
                new GenePair(i, indicesInSecond.getOrDefault(first.structure().genes().get(i), -1)))
        .filter(match -> match.inSecond() >= 0)
        .toList();
  }
}
