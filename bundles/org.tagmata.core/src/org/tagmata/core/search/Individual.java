package org.tagmata.core.search;

import java.util.Comparator;

/**
 * A creature that has had its trial.
 *
 * @param id the creature's position in the run's order of birth, counted from 1
 * @param genotype the creature
 * @param result the outcome of its trial
 */
public record Individual(long id, Genotype genotype, Result result) {
  /**
   * Orders individuals by descending fitness, with failures last. Of two with equal fitness, the
   * older comes first.
   */
  public static final Comparator<Individual> BEST_FIRST =
      Comparator.comparingDouble((Individual each) -> 0.0 - each.fitness())
          .thenComparingLong(Individual::id);

  /**
   * {@return the value of the first objective, where more is better, or negative infinity if the
   * trial failed}
   */
  public double fitness() {
    return result.fitness();
  }

  /** {@return whether the trial failed, so that the creature has no score} */
  public boolean failed() {
    return result.failure() != null;
  }
}
