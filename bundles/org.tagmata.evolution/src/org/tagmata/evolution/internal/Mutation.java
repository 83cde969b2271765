package org.tagmata.evolution.internal;

import java.util.Arrays;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;

/**
 * Makes a mutant of a genotype.
 */
interface Mutation {
  /**
   * How often a mutation is tried before giving up. Clamping and snapping can undo a change, and a limit can reject one.
   */
  int ATTEMPTS = 20;

  Genotype apply(Genotype genotype, RandomStream random);

  /**
   * Returns an operator that mutates every evolvable gene.
   */
  static Mutation ofAll(Loci loci, Change change) {
    return (genotype, random) -> change(genotype, loci.of(genotype), change, random);
  }

  /**
   * Returns an operator that mutates {@code count} different evolvable genes.
   */
  static Mutation ofSome(Loci loci, int count, Change change) {
    return (genotype, random) ->
        change(genotype, loci.some(genotype, count, random), change, random);
  }

  /**
   * Returns an operator that mutates each evolvable gene with a probability.
   */
  static Mutation ofEach(Loci loci, double chance, Change change) {
    return (genotype, random) -> {
      int[] chosen = Arrays.stream(loci.of(genotype)).filter(i -> random.chance(chance)).toArray();
      return change(genotype, chosen, change, random);
    };
  }

  /**
   * Mutates a child for as long as it equals one of its parents, since the trial of a copy would tell nothing new. It gives up after {@link #MAX_ATTEMPTS}.
   */
  default Genotype unlike(Genotype child, RandomStream random, Genotype... parents) {
    var changed = child;
    for (int i = 0; i < ATTEMPTS && Arrays.asList(parents).contains(changed); i++) {
      changed = apply(changed, random);
    }
    return changed;
  }

  private static Genotype change(
      Genotype genotype, int[] indices, Change change, RandomStream random) {
    var genes = genotype.structure().genes();
    double[] values = genotype.genes();
    for (int i : indices) {
      values[i] = genes.get(i).snap(change.apply(genes.get(i), values[i], random));
    }
    return genotype.with(values);
  }
}
