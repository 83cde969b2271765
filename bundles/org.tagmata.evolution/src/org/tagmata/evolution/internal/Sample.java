package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;

/** Random search. The founders take turns to lend their structure and their other genes. */
public final class Sample extends PopulationSearch {
  private final int size;

  public Sample(Arguments arguments) {
    size = arguments.integer("population");
  }

  @Override
  public List<Candidate> ask(int generation) {
    var founders = stage().founders();
    var redraw = Mutation.ofAll(loci(), Change.REDRAW);
    var candidates = new ArrayList<Candidate>(size);
    for (int i = 0; i < size; i++) {
      var founder = founders.get((int) (((long) generation * size + i) % founders.size()));
      candidates.add(
          founder.varied(redraw.apply(founder.genotype(), stage().random(generation, i))));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }
}
