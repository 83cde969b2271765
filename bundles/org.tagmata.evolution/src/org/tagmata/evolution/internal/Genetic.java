package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;

/**
 * The search {@code genetic}: a generational genetic algorithm with elitism (De Jong, 1975). With a survival ratio and grafting, it is the algorithm of Sims (1994).
 */
public final class Genetic extends PopulationSearch {
  private final int size;
  private final int elite;
  /**
   * Whether only the survivors may be parents, as the {@code survival} argument asks.
   */
  private final boolean truncates;
  private final Selection selection;
  private final double crossoverRate;
  private final double graftingRate;
  private final double mutationRate;
  private final double spread;
  private final Founding founding;

  public Genetic(Arguments arguments) {
    size = arguments.integer("population");
    truncates = arguments.has("survival");
    long kept =
        truncates
            ? Math.max(1, Math.round(size * arguments.number("survival")))
            : arguments.integer("elite");
    elite = (int) Math.min(kept, size - 1);
    selection =
        switch (arguments.text("selection")) {
          case "rank" -> Selection.RANK;
          case "proportionate" -> Selection.PROPORTIONATE;
          default -> Selection.tournament(arguments.integer("tournament"));
        };
    crossoverRate = arguments.number("crossover");
    graftingRate = arguments.number("grafting");
    if (crossoverRate + graftingRate > 1 + 1e-9) {
      throw new IllegalArgumentException(
          "crossover and grafting add up to more than 100%; lower one of them");
    }
    mutationRate = arguments.number("mutation");
    spread = arguments.number("spread");
    founding = Founding.of(arguments);
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  @Override
  public List<Candidate> ask(int generation) {
    var variation = Variation.of(stage()).withGenes(mutationRate, spread);
    if (generation == 0) {
      return founding.generation(stage(), size, variation::mutate);
    }
    var best =
        population().stream()
            .filter(each -> !each.failed())
            .sorted(Individual.BEST_FIRST)
            .limit(elite)
            .toList();
    var candidates = new ArrayList<Candidate>(size);
    best.forEach(each -> candidates.add(Candidate.survivor(each)));
    var parents = selection.from(truncates && !best.isEmpty() ? best : population());
    while (candidates.size() < size) {
      candidates.add(breed(parents, variation, stage().random(generation, candidates.size())));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }

  /**
   * Returns a child made by crossover, grafting or mutation, chosen at random by their rates.
   */
  private Candidate breed(Selection.Draw parents, Variation variation, RandomStream random) {
    var first = parents.next(random);
    double way = random.nextDouble();
    if (way < crossoverRate + graftingRate) {
      var second = parents.next(random);
      if (way >= crossoverRate && stage().aspects().contains(Aspect.BODY)) {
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
