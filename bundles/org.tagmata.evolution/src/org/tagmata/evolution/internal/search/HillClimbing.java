package org.tagmata.evolution.internal.search;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.evolution.internal.variation.GeneMutator;
import org.tagmata.evolution.internal.variation.MutationOperator;
import org.tagmata.evolution.internal.variation.VariationOperators;

/**
 * The search {@code climb}: independent stochastic hill climbers, each a (1+1) evolutionary
 * algorithm. A climber has one child in each generation, and is replaced by it if the child scores
 * higher.
 */
public final class HillClimbing extends PopulationSearch {
  private final int genesPerStep;
  private final GeneMutator mutator;
  private final InitialPopulation initialPopulation;

  /** The number of climbers, or 0 for as many as there are founders. */
  private final int populationSize;

  public HillClimbing(Arguments arguments) {
    genesPerStep = arguments.integer("genes");
    mutator = GeneMutator.scale(arguments.number("scale"));
    initialPopulation = InitialPopulation.of(arguments);
    populationSize = arguments.has("population") ? arguments.integer("population") : 0;
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  /**
   * Returns the climbers, followed in the same order by a child of each that has been evaluated.
   */
  @Override
  public List<Candidate> ask(int generation) {
    var step = MutationOperator.ofSomeGenes(evolvableGenes(), genesPerStep, mutator);
    MutationOperator mutation =
        VariationOperators.of(stage())
            .withStructuralMutation(
                (genotype, random) -> step.untilDifferent(genotype, random, genotype));
    var climbers =
        generation == 0
            ? initialPopulation.create(stage(), climberCount(), mutation)
            : population().stream().map(Candidate::survivor).toList();
    var candidates = new ArrayList<>(climbers);
    for (int i = 0; i < climbers.size() && climbers.get(i).individual().isPresent(); i++) {
      var parent = climbers.get(i);
      var random = stage().random(generation, climbers.size() + i);
      candidates.add(parent.varied(mutation.apply(parent.genotype(), random)));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    var climbers = new ArrayList<>(scored.subList(0, climberCount()));
    for (int i = 0; i < scored.size() - climbers.size(); i++) {
      var child = scored.get(climbers.size() + i);
      // A climber whose trial failed has no slope to follow, so it accepts every child until one
      // succeeds.
      if (child.fitness() > climbers.get(i).fitness() || climbers.get(i).failed()) {
        climbers.set(i, child);
      }
    }
    return climbers;
  }

  private int climberCount() {
    return populationSize > 0 ? populationSize : stage().founders().size();
  }
}
