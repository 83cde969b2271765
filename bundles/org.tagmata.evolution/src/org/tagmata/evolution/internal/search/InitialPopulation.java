package org.tagmata.evolution.internal.search;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Stage;
import org.tagmata.evolution.internal.variation.MutationOperator;
import org.tagmata.evolution.internal.variation.VariationOperators;

/**
 * Creates generation 0 from a stage's founders, which take turns to fill its places.
 *
 * @param keepsFounders whether each founder itself gets a place
 * @param randomisesOthers whether the remaining places get random creatures, and not mutants of the
 *     founders
 */
public record InitialPopulation(boolean keepsFounders, boolean randomisesOthers) {
  /** Reads a search's {@code start} argument. */
  public static InitialPopulation of(Arguments arguments) {
    var start = arguments.text("start");
    return new InitialPopulation(!start.equals("random"), !start.equals("script"));
  }

  /**
   * Returns the founders, if they are kept, followed by their mutants or by random creatures.
   * Survivors of an earlier stage are never replaced by random creatures.
   */
  public List<Candidate> create(Stage stage, int size, MutationOperator mutation) {
    var founders = stage.founders();
    var variation = VariationOperators.of(stage);
    var candidates = new ArrayList<Candidate>(size);
    for (int i = 0; i < size; i++) {
      var founder = founders.get(i % founders.size());
      var genotype = founder.genotype();
      var random = stage.random(0, i);
      boolean randomised = i < founders.size() ? !keepsFounders : randomisesOthers;
      if ((randomised || variation.needsRandomBody(genotype)) && founder.individual().isEmpty()) {
        candidates.add(founder.varied(variation.randomise(genotype, random)));
      } else if (i < founders.size()) {
        candidates.add(founder);
      } else {
        candidates.add(founder.varied(mutation.apply(genotype, random)));
      }
    }
    return candidates;
  }
}
