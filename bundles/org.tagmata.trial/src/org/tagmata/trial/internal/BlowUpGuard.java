package org.tagmata.trial.internal;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.SPIN;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.CreatureState;

/**
 * Detects a simulation that has blown up, which engines do without any error, and a creature that
 * exceeds the trial's top speed.
 */
final class BlowUpGuard {
  /** The angular speed above which a simulation has blown up, in rad/s. */
  static final double MAX_SPIN = 3000;

  /** The distance from the origin beyond which a simulation has blown up, in metres. */
  static final double MAX_DISTANCE = 1e6;

  private BlowUpGuard() {}

  /** Returns how a creature's state has blown up, or null if it has not. */
  static @Nullable String describeBlowUp(CreatureState state) {
    double total = 0;
    for (double value : state.bodies) {
      total += value;
    }
    for (double value : state.stored) {
      total += value;
    }
    if (!Double.isFinite(total)) {
      return "a position or speed became NaN";
    } else if (exceeds(state, SPIN, MAX_SPIN)) {
      return "a part spun faster than 3000 rad/s";
    }
    return exceeds(state, POSITION, MAX_DISTANCE) ? "a part flew beyond 1000 km" : null;
  }

  static boolean exceedsSpeed(CreatureState state, double limit) {
    return exceeds(state, VELOCITY, limit);
  }

  /** Returns the squared length of the vector that starts at an index of an array. */
  private static double squaredLength(double[] values, int index) {
    return values[index] * values[index]
        + values[index + 1] * values[index + 1]
        + values[index + 2] * values[index + 2];
  }

  private static boolean exceeds(CreatureState state, int offset, double limit) {
    for (int index = offset; index < state.bodies.length; index += STRIDE) {
      if (squaredLength(state.bodies, index) > limit * limit) {
        return true;
      }
    }
    return false;
  }
}
