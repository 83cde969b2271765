package org.tagmata.core.internal.brain;

import java.util.List;
import org.tagmata.core.engine.CreatureState;

/** Drives a creature's actuators through one trial: a brain, keys or a recording. */
public interface Controller {
  /** Drives nothing. */
  Controller IDLE =
      new Controller() {
        @Override
        public boolean drives(int actuator) {
          return false;
        }

        @Override
        public void control(double time, CreatureState state, double[] activations) {}
      };

  /** Hears, before the trial starts, where to look for places. */
  default void perceive(Surroundings surroundings) {}

  /** Whether it has a say in an actuator. Else a servo holds the rest pose, and a motor runs. */
  boolean drives(int actuator);

  /**
   * Updates the activations before a scored step. They keep their values between steps.
   *
   * @param time seconds since scoring started
   */
  void control(double time, CreatureState state, double[] activations);

  /** Its inner values, for viewers. */
  default List<Float> signals() {
    return List.of();
  }
}
