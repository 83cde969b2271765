package org.tagmata.core.measure;

/**
 * One number about a trial, contributed to {@code org.tagmata.core.measures}. Each trial gets a new
 * instance, so it may keep what it has seen in fields. It must depend on the trial alone.
 */
public interface Measure {
  /** Called once, when the creature has settled and scoring starts. */
  default void start(TrialView trial) {}

  /** Called after each scored step. */
  default void observe(TrialView trial) {}

  /** Called once, at the end. A value that is not finite fails the creature. */
  double value(TrialView trial);
}
