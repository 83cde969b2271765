package org.tagmata.core.internal.trial;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.math.Interval;

/** Turns activations into an engine's controls, and counts the work that they do. */
final class Actuation {
  private final Anatomy anatomy;
  private final GrownActuator[] actuators;
  private final CreatureState state;
  private final double step;
  private final boolean[] driven;
  private final double[] activations;
  private final double[] offsets;
  private final double[] lengths;
  private final double[] speeds;

  /** For each servo its axis, the positions that it covers, and its gain over a whole step. */
  private final Axis[] axes;

  private final Interval[] spans;
  private final double[] gains;
  private double work;

  Actuation(Anatomy anatomy, CreatureState state, Controller controller, double step) {
    this.anatomy = anatomy;
    this.state = state;
    this.step = step;
    activations = new double[anatomy.actuators().size()];
    offsets = new double[activations.length];
    driven = new boolean[activations.length];
    for (int i = 0; i < driven.length; i++) {
      driven[i] = controller.drives(i);
    }
    actuators = anatomy.actuators().toArray(GrownActuator[]::new);
    axes = new Axis[actuators.length];
    spans = new Interval[actuators.length];
    gains = new double[actuators.length];
    for (int i = 0; i < actuators.length; i++) {
      if (actuators[i].kind() == GrownActuator.Kind.SERVO) {
        axes[i] = anatomy.axes().get(actuators[i].index());
        spans[i] = axes[i].span();
        // The mean speed of an exact exponential approach would need exp; this Padé form of it
        // agrees
        // to second order, so that halving the step hardly changes the servo, and it never
        // overshoots.
        double gain = actuators[i].gain();
        gains[i] = Math.min(gain / (1 + gain * step / 2), 1 / step);
      }
    }
    lengths = new double[state.length.length];
    speeds = new double[state.speed.length];
  }

  /** The array that a controller writes. */
  double[] activations() {
    return activations;
  }

  /** Returns the array of what a variant adds to each activation. */
  double[] offsets() {
    return offsets;
  }

  double work() {
    return work;
  }

  /** Sets the controls. While the creature is not awake, its motors and servos hold still. */
  void apply(boolean awake) {
    for (int axis = 0; axis < speeds.length; axis++) {
      state.effort[axis] = 0;
      speeds[axis] = state.speed[axis];
    }
    for (int i = 0; i < activations.length; i++) {
      var actuator = actuators[i];
      int index = actuator.index();
      switch (actuator.kind()) {
        case MUSCLE -> state.activation[index] = disturbed(i, 0);
        case TORQUE -> state.effort[index] += disturbed(i, -1) * actuator.strength();
        case MOTOR -> {
          if (awake && !driven[i]) {
            activations[i] = 1;
          }
          state.motorSpeed[index] = disturbed(i, -1) * actuator.speed();
          state.motorLimit[index] = actuator.strength();
        }
        case SERVO -> {
          state.motorSpeed[index] = servoSpeed(i, awake && driven[i]);
          state.motorLimit[index] = actuator.strength();
        }
      }
    }
    if (lengths.length > 0) {
      System.arraycopy(state.length, 0, lengths, 0, lengths.length);
    }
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

  /** Returns an activation plus its offset, between its least value and 1. */
  private double disturbed(int i, double least) {
    return offsets[i] == 0
        ? activations[i]
        : Math.max(least, Math.min(1, activations[i] + offsets[i]));
  }

  private double servoSpeed(int i, boolean steered) {
    var servo = actuators[i];
    var axis = axes[i];
    double rest = axis.limits().clamp(0);
    double target =
        steered
            ? spans[i].fromSigned(disturbed(i, -1))
            : offsets[i] == 0
                ? rest
                : axis.limits().clamp(rest + offsets[i] * spans[i].width() / 2);
    double error = target - state.position[servo.index()];
    if (!axis.sliding() && !axis.limits().isFinite()) {
      error -= 2 * Math.PI * Math.rint(error / (2 * Math.PI));
    }
    return Math.max(-servo.speed(), Math.min(servo.speed(), gains[i] * error));
  }
}
