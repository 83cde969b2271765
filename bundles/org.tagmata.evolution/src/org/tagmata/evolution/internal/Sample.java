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
 * The search {@code sample}: random search, the baseline for the others. Each candidate is one of the founders, in turn, with everything that may evolve drawn at random.
 */
public final class Sample extends PopulationSearch {
  private final int size;
  private final Founding founding;

  public Sample(Arguments arguments) {
    size = arguments.integer("population");
    founding = Founding.of(arguments);
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  @Override
  public List<Candidate> ask(int generation) {
    var founders = stage().founders();
    var variation = Variation.of(stage());
    var candidates = new ArrayList<Candidate>(size);
    int kept =
        generation == 0 && founding.keepsFounders()
            ? Math.min(founders.size(), Math.max(1, size / 2))
            : 0;
    for (int i = 0; i < size; i++) {
      var founder = founders.get((int) (((long) generation * size + i) % founders.size()));
      boolean stays =
          i < kept && (founder.individual().isPresent() || !variation.invents(founder.genotype()));
      candidates.add(
          stays
              ? founder
              : founder.varied(
                  variation.random(founder.genotype(), stage().random(generation, i))));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }
}
