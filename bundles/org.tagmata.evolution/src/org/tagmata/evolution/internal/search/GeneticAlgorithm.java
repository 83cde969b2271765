package org.tagmata.evolution.internal.search;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.evolution.internal.variation.VariationOperators;

/**
 * The search {@code genetic}: a generational genetic algorithm with elitism (De Jong, 1975). With a
 * survival ratio and grafting, it is the algorithm of Sims (1994).
 */
public final class GeneticAlgorithm extends PopulationSearch {
  private final int populationSize;
  private final int eliteCount;

  /** Whether only the survivors may be parents, as the {@code survival} argument asks. */
  private final boolean truncationSelection;

  private final ParentSelection selection;
  private final double crossoverRate;
  private final double graftingRate;
  private final double mutationRate;
  private final double spread;
  private final InitialPopulation initialPopulation;

  public GeneticAlgorithm(Arguments arguments) {
    populationSize = arguments.integer("population");
    truncationSelection = arguments.has("survival");
    long kept =
        truncationSelection
            ? Math.max(1, Math.round(populationSize * arguments.number("survival")))
            : arguments.integer("elite");
    eliteCount = (int) Math.min(kept, populationSize - 1);
    selection =
        switch (arguments.text("selection")) {
          case "rank" -> ParentSelection.RANK;
          case "proportionate" -> ParentSelection.PROPORTIONATE;
          default -> ParentSelection.tournament(arguments.integer("tournament"));
        };
    crossoverRate = arguments.number("crossover");
    graftingRate = arguments.number("grafting");
    if (crossoverRate + graftingRate > 1 + 1e-9) {
      throw new IllegalArgumentException(
          "crossover and grafting add up to more than 100%; lower one of them");
    }
    mutationRate = arguments.number("mutation");
    spread = arguments.number("spread");
    initialPopulation = InitialPopulation.of(arguments);
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  @Override
  public List<Candidate> ask(int generation) {
    var variation = VariationOperators.of(stage()).withGeneMutation(mutationRate, spread);
    if (generation == 0) {
      return initialPopulation.create(stage(), populationSize, variation::mutate);
    }
    var elites =
        population().stream()
            .filter(each -> !each.failed())
            .sorted(Individual.BEST_FIRST)
            .limit(eliteCount)
            .toList();
    var candidates = new ArrayList<Candidate>(populationSize);
    elites.forEach(each -> candidates.add(Candidate.survivor(each)));
    var parents =
        selection.sampler(truncationSelection && !elites.isEmpty() ? elites : population());
    candidates.addAll(
        stage()
            .breed(
                populationSize - elites.size(),
                i -> breed(parents, variation, stage().random(generation, elites.size() + i))));
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }

  /** Returns a child made by crossover, grafting or mutation, chosen at random by their rates. */
  private Candidate breed(
      ParentSelection.ParentSampler parents, VariationOperators variation, RandomStream random) {
    var first = parents.next(random);
    double operatorDraw = random.nextDouble();
    if (operatorDraw < crossoverRate + graftingRate) {
      var second = parents.next(random);
      if (operatorDraw >= crossoverRate && stage().aspects().contains(Aspect.BODY)) {
        return Candidate.child(
            variation.graft(first.genotype(), second.genotype(), random), first, second);
      } else if (variation.canCross(first.genotype(), second.genotype())) {
        return Candidate.child(
            variation.cross(first.genotype(), second.genotype(), random), first, second);
      }
    }
    return Candidate.child(variation.mutate(first.genotype(), random), first);
  }
}
