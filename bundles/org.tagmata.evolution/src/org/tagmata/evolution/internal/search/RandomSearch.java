package org.tagmata.evolution.internal.search;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.evolution.internal.variation.VariationOperators;

/**
 * The search {@code sample}: random search, the baseline for the others. Each candidate is one of
 * the founders, in turn, with everything that may evolve drawn at random.
 */
public final class RandomSearch extends PopulationSearch {
  private final int populationSize;
  private final InitialPopulation initialPopulation;

  public RandomSearch(Arguments arguments) {
    populationSize = arguments.integer("population");
    initialPopulation = InitialPopulation.of(arguments);
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  @Override
  public List<Candidate> ask(int generation) {
    var founders = stage().founders();
    var variation = VariationOperators.of(stage());

    int keptFounders =
        generation == 0 && initialPopulation.keepsFounders()
            ? Math.min(founders.size(), Math.max(1, populationSize / 2))
            : 0;
    return stage()
        .breed(
            populationSize,
            i -> {
              var founder =
                  founders.get((int) (((long) generation * populationSize + i) % founders.size()));
              boolean keepsFounder =
                  i < keptFounders
                      && (founder.individual().isPresent()
                          || !variation.needsRandomBody(founder.genotype()));
              return keepsFounder
                  ? founder
                  : founder.varied(
                      variation.randomise(founder.genotype(), stage().random(generation, i)));
            });
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }
}
