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
 * The base of searches with (mu + lambda) survivor selection, in which members compete with their
 * children and stay until they are displaced. Subclasses choose the survivors, and never keep a
 * creature whose trial failed. Children are bred by {@link VariationOperators}, so bodies can
 * evolve as well as genes.
 */
abstract class MuPlusLambdaSearch extends PopulationSearch {
  /** The fraction of children that are mutants of one parent, as in Sims (1994). */
  private static final double MUTANT_FRACTION = 0.4;

  private final int populationSize;
  private final double mutationRate;
  private final double spread;
  private final InitialPopulation initialPopulation;

  MuPlusLambdaSearch(Arguments arguments) {
    populationSize = arguments.integer("population");
    mutationRate = arguments.number("mutation");
    spread = arguments.number("spread");
    initialPopulation = InitialPopulation.of(arguments);
  }

  /**
   * Selects a parent. The default is a binary tournament that the member earlier in the population
   * wins.
   */
  Individual selectParent(RandomStream random) {
    int count = population().size();
    return population().get(Math.min(random.nextInt(count), random.nextInt(count)));
  }

  /**
   * Returns the {@code population} argument, which is the number of children in each generation.
   */
  final int populationSize() {
    return populationSize;
  }

  @Override
  public final Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  /** Returns the current members, followed by their children. */
  @Override
  public final List<Candidate> ask(int generation) {
    var variation = VariationOperators.of(stage()).withGeneMutation(mutationRate, spread);
    if (generation == 0) {
      return initialPopulation.create(stage(), populationSize, variation::mutate);
    }
    var candidates = new ArrayList<Candidate>();
    population().forEach(each -> candidates.add(Candidate.survivor(each)));
    candidates.addAll(
        stage().breed(populationSize, i -> breed(variation, stage().random(generation, i))));
    return candidates;
  }

  private Candidate breed(VariationOperators variation, RandomStream random) {
    var first = selectParent(random);
    var second = selectParent(random);
    if (random.chance(MUTANT_FRACTION)
        || !variation.canCross(first.genotype(), second.genotype())) {
      return Candidate.child(variation.mutate(first.genotype(), random), first);
    }
    var child =
        random.chance(0.5)
            ? variation.cross(first.genotype(), second.genotype(), random)
            : variation.graft(first.genotype(), second.genotype(), random);
    return Candidate.child(child, first, second);
  }

  static List<Individual> withoutFailures(List<Individual> scored) {
    return scored.stream().filter(each -> !each.failed()).toList();
  }

  /** Returns a creature's behaviour descriptor: its values of the given measures. */
  static double[] behaviour(Individual individual, List<String> measures) {
    var measured = individual.result().measures();
    return measures.stream().mapToDouble(name -> measured.getOrDefault(name, 0.0)).toArray();
  }

  /**
   * Returns the measures that the argument {@code over} lists.
   *
   * @throws IllegalArgumentException if it lists none
   */
  static List<String> behaviourMeasures(Arguments arguments) {
    var measures = arguments.list("over", String.class);
    if (measures.isEmpty()) {
      throw new IllegalArgumentException(
          "list at least one measure, as in over: [height(), energy()]");
    }
    return measures;
  }
}
