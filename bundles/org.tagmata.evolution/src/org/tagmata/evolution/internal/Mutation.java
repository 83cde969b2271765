package org.tagmata.evolution.internal;

import java.util.Arrays;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;

/** Makes a genotype from another. */
interface Mutation {
  /** Clamping and snapping can undo a change, so {@link #unlike} has several attempts. */
  int ATTEMPTS = 20;

  Genotype apply(Genotype genotype, RandomStream random);

  /** Changes all that may change. */
  static Mutation ofAll(Loci loci, Change change) {
    return (genotype, random) -> change(genotype, loci.of(genotype), change, random);
  }

  /** Changes so many different genes. */
  static Mutation ofSome(Loci loci, int count, Change change) {
    return (genotype, random) ->
        change(genotype, loci.some(genotype, count, random), change, random);
  }

  /** Changes each gene with this chance. */
  static Mutation ofEach(Loci loci, double chance, Change change) {
    return (genotype, random) -> {
      int[] chosen = Arrays.stream(loci.of(genotype)).filter(i -> random.chance(chance)).toArray();
      return change(genotype, chosen, change, random);
    };
  }

  /** Mutates for as long as the child is a copy of a parent, whose trial would tell nothing new. */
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
