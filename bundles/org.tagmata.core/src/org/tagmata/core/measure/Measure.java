package org.tagmata.core.measure;

import org.tagmata.core.math.Interval;

/**
 * Computes one number about a trial, such as the distance walked, for use in an experiment's {@code
 * fitness} or {@code record} clause. Contribute it to the extension point {@code
 * org.tagmata.core.measures}.
 *
 * <p><b>Life cycle.</b> Each trial creates a new instance, and calls {@link #start}, then {@link
 * #observe} after every scored step, and finally {@link #value}. So a measure may keep what it has
 * seen in its fields. The other methods are called on separate instances, which never see a trial.
 *
 * <p><b>Threading and determinism.</b> One thread uses an instance, but several trials run at once.
 * The value must depend only on the arguments and the trial: use {@link StrictMath}, and neither
 * the clock nor mutable static state.
 *
 * <p>If a method throws during a trial, that creature fails, and its record names the measure.
 */
public interface Measure {
  /**
   * Checks that this measure makes sense in a stage of an experiment. This is called while the
   * script is checked, before any trial. By default it does nothing.
   *
   * @param preview what is known of the stage's trials
   * @throws IllegalArgumentException with a message for the script's author, if the measure could
   *     never give a value there
   */
  default void check(Preview preview) {}

  /**
   * Returns the range of the values that this measure can have. A script that compares the measure
   * with a number outside that range gets a warning.
   *
   * @return the range, in SI units; the default is all numbers
   */
  default Interval range() {
    return Interval.ALL;
  }

  /**
   * Says whether a creature could gain by missing the rest of its trial, as it would with a measure
   * of falls or of costs. If so, the trial's settings {@code still} and {@code pace} do not end it
   * early.
   *
   * @return true if the whole trial must be run; the default is false
   */
  default boolean needsWholeTrial() {
    return false;
  }

  /**
   * Called once, when the creature has settled and scoring starts. By default it does nothing.
   *
   * @param trial the trial at that moment
   */
  default void start(TrialView trial) {}

  /**
   * Called after each physics step of the scored phase. This runs very often, so it should not
   * allocate. By default it does nothing.
   *
   * @param trial the trial at that moment
   */
  default void observe(TrialView trial) {}

  /**
   * Called once, when the trial has ended.
   *
   * @param trial the trial in its final state
   * @return the measure's value, in SI units; a value that is not finite fails the creature
   */
  double value(TrialView trial);
}
