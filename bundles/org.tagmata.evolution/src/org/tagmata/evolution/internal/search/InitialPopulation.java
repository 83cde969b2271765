package org.tagmata.evolution.internal.search;

import java.util.List;
import java.util.stream.IntStream;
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
   *
   * @param mutation may be applied on several threads at once
   */
  public List<Candidate> create(Stage stage, int size, MutationOperator mutation) {
    var variation = VariationOperators.of(stage);
    return stage.breed(size, i -> candidate(stage, i, variation, mutation));
  }

  /** Returns the same as {@link #create}, for a mutation that remembers what it has done. */
  public List<Candidate> createInOrder(Stage stage, int size, MutationOperator mutation) {
    var variation = VariationOperators.of(stage);
    return IntStream.range(0, size)
        .mapToObj(i -> candidate(stage, i, variation, mutation))
        .toList();
  }

  private Candidate candidate(
      Stage stage, int index, VariationOperators variation, MutationOperator mutation) {
    var founders = stage.founders();
    var founder = founders.get(index % founders.size());
    var genotype = founder.genotype();
    var random = stage.random(0, index);
    boolean randomised = index < founders.size() ? !keepsFounders : randomisesOthers;
    if ((randomised || variation.needsRandomBody(genotype)) && founder.individual().isEmpty()) {
      return founder.varied(variation.randomise(genotype, random));
    }
    return index < founders.size() ? founder : founder.varied(mutation.apply(genotype, random));
  }
}
