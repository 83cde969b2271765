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
 * A search whose members stay until children displace them. They are bred by {@link Variation}, so
 * it works on bodies as it does on genes. Failures never become members.
 */
abstract class DisplacingSearch extends PopulationSearch {
  /** The share of children that have one parent, as in Sims (1994). */
  private static final double MUTANTS = 0.4;

  private final int size;
  private final double mutationRate;
  private final double spread;
  private final Founding founding;

  DisplacingSearch(Arguments arguments) {
    size = arguments.integer("population");
    mutationRate = arguments.number("mutation");
    spread = arguments.number("spread");
    founding = Founding.of(arguments);
  }

  /** Chooses a parent from the population. By default, the earlier of two. */
  Individual parent(RandomStream random) {
    int count = population().size();
    return population().get(Math.min(random.nextInt(count), random.nextInt(count)));
  }

  /** Children a generation. */
  final int size() {
    return size;
  }

  @Override
  public final Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  /** The members, and then their children. */
  @Override
  public final List<Candidate> ask(int generation) {
    var variation = Variation.of(stage()).withGenes(mutationRate, spread);
    if (generation == 0) {
      return founding.generation(stage(), size, variation::mutate);
    }
    var candidates = new ArrayList<Candidate>();
    population().forEach(each -> candidates.add(Candidate.survivor(each)));
    for (int i = 0; i < size; i++) {
      var random = stage().random(generation, i);
      var first = parent(random);
      var second = parent(random);
      candidates.add(
          random.chance(MUTANTS) || !variation.canCross(first.genotype(), second.genotype())
              ? Candidate.child(variation.mutate(first.genotype(), random), first)
              : Candidate.child(
                  random.chance(0.5)
                      ? variation.cross(first.genotype(), second.genotype(), random)
                      : variation.graft(first.genotype(), second.genotype(), random),
                  first,
                  second));
    }
    return candidates;
  }

  static List<Individual> withoutFailures(List<Individual> scored) {
    return scored.stream().filter(each -> !each.failed()).toList();
  }

  /** The values that a creature has for some measures. */
  static double[] behaviour(Individual individual, List<String> measures) {
    var measured = individual.result().measures();
    return measures.stream().mapToDouble(name -> measured.getOrDefault(name, 0.0)).toArray();
  }
}
