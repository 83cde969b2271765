package org.tagmata.core.search;

import java.util.Comparator;

/**
 * A creature that has had its trial.
 *
 * @param id its place in the run's order of birth, from 1
 */
public record Individual(long id, Genotype genotype, Result result) {
  /** By falling fitness, failures last. Of two equals the older comes first. */
  public static final Comparator<Individual> BEST_FIRST =
      Comparator.comparingDouble((Individual each) -> 0.0 - each.fitness())
          .thenComparingLong(Individual::id);

  /** The first objective, or negative infinity after a failure. More is better. */
  public double fitness() {
    return result.fitness();
  }

  public boolean failed() {
    return result.failure() != null;
  }
}
