package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Stage;

/** How a first generation comes from the founders, who take turns to fill it. */
record Founding(boolean keepsFounders, boolean drawsOthers) {
  /** As the parameter {@code start} says. */
  static Founding of(Arguments arguments) {
    var start = arguments.text("start");
    return new Founding(!start.equals("random"), !start.equals("script"));
  }

  /**
   * The founders themselves, if they are kept, and then mutants of them or random creatures. The
   * survivors of an earlier stage are never thrown away for random ones.
   */
  List<Candidate> generation(Stage stage, int size, Mutation mutation) {
    var founders = stage.founders();
    var variation = Variation.of(stage);
    var candidates = new ArrayList<Candidate>(size);
    for (int i = 0; i < size; i++) {
      var founder = founders.get(i % founders.size());
      var genotype = founder.genotype();
      var stream = stage.random(0, i);
      boolean random = i < founders.size() ? !keepsFounders : drawsOthers;
      if ((random || variation.invents(genotype)) && founder.individual().isEmpty()) {
        candidates.add(founder.varied(variation.random(genotype, stream)));
      } else if (i < founders.size()) {
        candidates.add(founder);
      } else {
        candidates.add(founder.varied(mutation.apply(genotype, stream)));
      }
    }
    return candidates;
  }
}
