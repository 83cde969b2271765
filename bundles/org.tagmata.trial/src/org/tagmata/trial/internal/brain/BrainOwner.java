package org.tagmata.trial.internal.brain;

import org.tagmata.core.body.Anatomy;

/** What a running brain needs to know about the creature that it drives in one lane. */
public interface BrainOwner {
  int lane();

  Anatomy anatomy();

  double[] genes();

  /** Returns the seed of the trial's noise. */
  long seed();

  Surroundings surroundings();

  /**
   * Returns whether the brain is switched on, which it is from the end of settling to the end of
   * the trial.
   */
  boolean isAwake();

  /** Returns the seconds since the brain was switched on. */
  double time();

  /** Ends the creature's trial without a score. */
  void fail(String reason);
}
