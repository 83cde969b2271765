package org.tagmata.core.internal.brain;

/**
 * Drives a creature's actuators through one trial in place of its brain, as keys or a recording do.
 */
public interface Controller {
  /** Whether it has a say in an actuator. Else a servo holds the rest pose, and a motor runs. */
  boolean drives(int actuator);

  /**
   * Updates the activations before a scored step. They keep their values between steps.
   *
   * @param time seconds since scoring started
   */
  void control(double time, double[] activations);
}
