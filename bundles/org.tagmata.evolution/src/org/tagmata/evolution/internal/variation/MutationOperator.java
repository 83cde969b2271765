package org.tagmata.evolution.internal.variation;

import java.util.Arrays;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;

/** Makes a mutant of a genotype. */
public interface MutationOperator {
  /**
   * How often a mutation is tried before giving up. Clamping and snapping can undo a change, and a
   * limit can reject one.
   */
  int MAX_ATTEMPTS = 20;

  Genotype apply(Genotype genotype, RandomStream random);

  /** Returns an operator that mutates every evolvable gene. */
  static MutationOperator ofAllGenes(EvolvableGenes evolvable, GeneMutator mutator) {
    return (genotype, random) ->
        mutateGenes(genotype, evolvable.indices(genotype), mutator, random);
  }

  /** Returns an operator that mutates {@code count} different evolvable genes. */
  static MutationOperator ofSomeGenes(EvolvableGenes evolvable, int count, GeneMutator mutator) {
    return (genotype, random) ->
        mutateGenes(genotype, evolvable.sampleIndices(genotype, count, random), mutator, random);
  }

  /** Returns an operator that mutates each evolvable gene with a probability. */
  static MutationOperator ofEachGene(
      EvolvableGenes evolvable, double probability, GeneMutator mutator) {
    return (genotype, random) -> {
      int[] chosen =
          Arrays.stream(evolvable.indices(genotype))
              .filter(i -> random.chance(probability))
              .toArray();
      return mutateGenes(genotype, chosen, mutator, random);
    };
  }

  /**
   * Mutates a child for as long as it equals one of its parents, since the trial of a copy would
   * tell nothing new. It gives up after {@link #MAX_ATTEMPTS}.
   */
  default Genotype untilDifferent(Genotype child, RandomStream random, Genotype... parents) {
    var changed = child;
    for (int i = 0; i < MAX_ATTEMPTS && Arrays.asList(parents).contains(changed); i++) {
      changed = apply(changed, random);
    }
    return changed;
  }

  private static Genotype mutateGenes(
      Genotype genotype, int[] indices, GeneMutator mutator, RandomStream random) {
    var genes = genotype.structure().genes();
    double[] values = genotype.genes();
    for (int i : indices) {
      values[i] = genes.get(i).snap(mutator.apply(genes.get(i), values[i], random));
    }
    return genotype.with(values);
  }
}
