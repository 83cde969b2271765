package org.tagmata.evolution.internal;

import java.util.Set;
import java.util.stream.IntStream;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;

/** Says which of a creature's genes a stage may change. */
record Loci(Set<Aspect> aspects) {
  /** Their indices, in order. */
  int[] of(Genotype genotype) {
    var genes = genotype.structure().genes();
    return IntStream.range(0, genes.size())
        .filter(i -> aspects.contains(genes.get(i).aspect()) && genes.get(i).range().width() > 0)
        .toArray();
  }

  /** So many different ones of them, or all if there are no more. */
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
