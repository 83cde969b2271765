package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;

/** Random search. The founders take turns to lend their structure and their other genes. */
public final class Sample extends PopulationSearch {
  private final int size;

  public Sample(Arguments arguments) {
    size = arguments.integer("population");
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
    for (int i = 0; i < size; i++) {
      var founder = founders.get((int) (((long) generation * size + i) % founders.size()));
      candidates.add(
          founder.varied(variation.random(founder.genotype(), stage().random(generation, i))));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }
}
