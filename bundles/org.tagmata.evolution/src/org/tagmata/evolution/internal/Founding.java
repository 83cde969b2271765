package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Stage;

/**
 * Creates generation 0 from a stage's founders, which take turns to fill its places.
 * @param keepsFounders whether each founder itself gets a place
 * @param randomisesOthers whether the remaining places get random creatures, and not mutants of the founders
 */
record Founding(boolean keepsFounders, boolean drawsOthers) {
  /**
   * Reads a search's {@code start} argument.
   */
  static Founding of(Arguments arguments) {
    var start = arguments.text("start");
    return new Founding(!start.equals("random"), !start.equals("script"));
  }

  /**
   * Returns the founders, if they are kept, followed by their mutants or by random creatures. Survivors of an earlier stage are never replaced by random creatures.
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
