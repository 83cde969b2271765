package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;

/**
 * The search {@code climb}: independent stochastic hill climbers, each a (1+1) evolutionary algorithm. A climber has one child in each generation, and is replaced by it if the child scores higher.
 */
public final class Climb extends PopulationSearch {
  private final int genes;
  private final Change change;
  private final Founding founding;

  /**
   * The number of climbers, or 0 for as many as there are founders.
   */
  private final int size;

  public Climb(Arguments arguments) {
    genes = arguments.integer("genes");
    change = Change.scale(arguments.number("scale"));
    founding = Founding.of(arguments);
    size = arguments.has("population") ? arguments.integer("population") : 0;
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
    var step = Mutation.ofSome(loci(), genes, change);
    Mutation mutation =
        Variation.of(stage()).around((genotype, random) -> step.unlike(genotype, random, genotype));
    var climbers =
        generation == 0
            ? founding.generation(stage(), climbers(), mutation)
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
    var climbers = new ArrayList<>(scored.subList(0, climbers()));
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

  private int climbers() {
    return size > 0 ? size : stage().founders().size();
  }
}
