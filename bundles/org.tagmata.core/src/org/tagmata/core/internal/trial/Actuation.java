package org.tagmata.core.internal.trial;

import java.util.Arrays;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.brain.Controller;

/** Turns activations into an engine's controls, and counts the work that they do. */
final class Actuation {
  private final Anatomy anatomy;
  private final CreatureState state;
  private final double step;
  private final boolean[] driven;
  private final double[] activations;
  private final double[] lengths;
  private final double[] speeds;
  private double work;

  Actuation(Anatomy anatomy, CreatureState state, Controller controller, double step) {
    this.anatomy = anatomy;
    this.state = state;
    this.step = step;
    activations = new double[anatomy.actuators().size()];
    driven = new boolean[activations.length];
    for (int i = 0; i < driven.length; i++) {
      driven[i] = controller.drives(i);
    }
    lengths = new double[state.length.length];
    speeds = new double[state.speed.length];
  }

  /** The array that a controller writes. */
  double[] activations() {
    return activations;
  }

  double work() {
    return work;
  }

  /** Sets the controls. While the creature is not awake, its motors and servos hold still. */
  void apply(boolean awake) {
    Arrays.fill(state.effort, 0);
    for (int i = 0; i < activations.length; i++) {
      var actuator = anatomy.actuators().get(i);
      int index = actuator.index();
      switch (actuator.kind()) {
        case MUSCLE -> state.activation[index] = activations[i];
        case TORQUE -> state.effort[index] += activations[i] * actuator.strength();
        case MOTOR -> {
          if (awake && !driven[i]) {
            activations[i] = 1;
          }
          state.motorSpeed[index] = activations[i] * actuator.speed();
          state.motorLimit[index] = actuator.strength();
        }
        case SERVO -> {
          state.motorSpeed[index] = servoSpeed(actuator, awake && driven[i], activations[i]);
          state.motorLimit[index] = actuator.strength();
        }
      }
    }
    System.arraycopy(state.length, 0, lengths, 0, lengths.length);
    System.arraycopy(state.speed, 0, speeds, 0, speeds.length);
  }

  /** Leaves out the work so far, which went into settling. */
  void forgetWork() {
    work = 0;
  }

  /**
   * Adds the work of the step just made: each effort times the way that it acted over. It gives the
   * energy that entered the body, which is the same but for soft muscles: their pull comes from the
   * mesh, and would excuse the mesh's own errors.
   */
  double count() {
    double before = work;
    double correction = 0;
    for (int axis = 0; axis < speeds.length; axis++) {
      double way = (speeds[axis] + state.speed[axis]) / 2 * step;
      work += (Math.abs(state.motorEffort[axis]) + Math.abs(state.effort[axis])) * Math.abs(way);
    }
    for (int muscle = 0; muscle < lengths.length; muscle++) {
      double done = Math.abs(state.tension[muscle] * (state.length[muscle] - lengths[muscle]));
      work += done;
      if (anatomy.muscles().get(muscle).isSoft()) {
        correction += state.supplied[muscle] - done;
      }
    }
    return work - before + correction;
  }

  private double servoSpeed(GrownActuator servo, boolean steered, double activation) {
    var axis = anatomy.axes().get(servo.index());
    double target = steered ? axis.span().fromSigned(activation) : axis.limits().clamp(0);
    double error = target - state.position[servo.index()];
    if (!axis.sliding() && !axis.limits().isFinite()) {
      error -= 2 * Math.PI * Math.rint(error / (2 * Math.PI));
    }
    // The mean speed of an exact exponential approach would need exp; this Padé form of it agrees
    // to second order, so that halving the step hardly changes the servo, and it never overshoots.
    double gain = Math.min(servo.gain() / (1 + servo.gain() * step / 2), 1 / step);
    return Math.max(-servo.speed(), Math.min(servo.speed(), gain * error));
  }
}
