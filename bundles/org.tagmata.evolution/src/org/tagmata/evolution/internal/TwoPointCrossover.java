package org.tagmata.evolution.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;

/**
 * Two-point crossover. The child is the first parent with one stretch of the second parent's genes. Parents of different structures cross only the genes that they have in common.
 */
record TwoPointCrossover(Loci loci) {
  /**
   * Returns whether the parents have enough genes in common for a child to take some from each.
   */
  boolean suits(Genotype first, Genotype second) {
    return ring(first, second).size() > 1;
  }

  /**
   * Returns a child of the parents. The genes are cut as a ring, so that those at the ends cross as often as the others.
   */
  Genotype apply(Genotype first, Genotype second, RandomStream random) {
    var ring = ring(first, second);
    int from = random.nextInt(ring.size());
    int length = 1 + random.nextInt(ring.size() - 1);
    double[] values = first.genes();
    for (int i = from; i < from + length; i++) {
      var match = ring.get(i % ring.size());
      values[match.own()] = second.gene(match.other());
    }
    return first.with(values);
  }

  private record Match(int own, int other) {}

  private List<Match> ring(Genotype first, Genotype second) {
    var own = Arrays.stream(loci.of(first));
    if (first.structure().equals(second.structure())) {
      return own.mapToObj(i -> new Match(i, i)).toList();
    }
    var places = new HashMap<Gene, Integer>();
    second.structure().genes().forEach(gene -> places.put(gene, places.size()));
    return own.mapToObj(
            i -> new Match(i, places.getOrDefault(first.structure().genes().get(i), -1)))
        .filter(match -> match.other() >= 0)
        .toList();
  }
}
