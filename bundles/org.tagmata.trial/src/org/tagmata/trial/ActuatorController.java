package org.tagmata.trial;

/**
 * Drives a creature's actuators through one trial in place of its brain, as a player's keys or a
 * recording of them do.
 */
public interface ActuatorController {
  /**
   * Returns whether this controller drives an actuator. An undriven servo holds the rest pose, and
   * an undriven motor runs at full speed.
   */
  boolean drives(int actuator);

  /**
   * Updates the activations before a scored step.
   *
   * @param time the seconds since scoring started
   * @param activations one for each actuator; they keep their values between steps
   */
  void control(double time, double[] activations);
}
