package org.tagmata.core.internal.brain;

import org.tagmata.core.body.Anatomy;

/** The creature in one lane, as its brain knows it. */
public interface BrainOwner {
  int lane();

  Anatomy anatomy();

  double[] genes();

  /** Returns the seed of the trial's noise. */
  long seed();

  Surroundings surroundings();

  /** Returns whether the brain is switched on and the trial goes on. */
  boolean isAwake();

  /** Returns the seconds since the brain was switched on. */
  double time();

  /** Ends the trial without a score. */
  void fail(String reason);
}
