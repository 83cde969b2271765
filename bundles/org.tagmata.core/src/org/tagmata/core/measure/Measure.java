package org.tagmata.core.measure;

import org.tagmata.core.math.Interval;

/**
 * One number about a trial, contributed to {@code org.tagmata.core.measures}. Each trial gets a new
 * instance, so it may keep what it has seen in fields. It must depend on the trial alone.
 */
public interface Measure {
  /**
   * Called when a script is checked, on an instance that meets no trial.
   *
   * @throws IllegalArgumentException with the cause, if it could never give a value there
   */
  default void check(Preview preview) {}

  /**
   * The values that it can have. A script that compares it with a number beyond them is told so.
   */
  default Interval range() {
    return Interval.ALL;
  }

  /**
   * Whether a creature could gain by missing the rest of its trial, as with a fall or a cost. Then
   * {@code still} and {@code pace} do not end the trial. Called on an instance that meets no trial.
   */
  default boolean needsWholeTrial() {
    return false;
  }

  /** Called once, when the creature has settled and scoring starts. */
  default void start(TrialView trial) {}

  /** Called after each scored step. */
  default void observe(TrialView trial) {}

  /** Called once, at the end. A value that is not finite fails the creature. */
  double value(TrialView trial);
}
