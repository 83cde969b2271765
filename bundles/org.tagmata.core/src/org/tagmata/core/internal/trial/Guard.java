package org.tagmata.core.internal.trial;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.SPIN;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.CreatureState;

/**
 * Detects a simulation that has blown up, which engines do without any error, and a creature that exceeds the trial's top speed.
 */
final class Guard {
  /**
   * The angular speed above which a simulation has blown up, in rad/s.
   */
  static final double TOP_SPIN = 3000;

  /**
   * The distance from the origin beyond which a simulation has blown up, in metres.
   */
  static final double FARTHEST = 1e6;

  private Guard() {}

  /**
   * Returns how a creature's state has blown up, or null if it has not.
   */
  static @Nullable String fault(CreatureState state) {
    double total = 0;
    for (double value : state.bodies) {
      total += value;
    }
    for (double value : state.stored) {
      total += value;
    }
    if (!Double.isFinite(total)) {
      return "a position or speed became NaN";
    } else if (exceeds(state, SPIN, TOP_SPIN)) {
      return "a part spun faster than 3000 rad/s";
    }
    return exceeds(state, POSITION, FARTHEST) ? "a part flew beyond 1000 km" : null;
  }

  static boolean speeds(CreatureState state, double limit) {
    return exceeds(state, VELOCITY, limit);
  }

  /**
   * Returns the squared length of the vector that starts at an index of an array.
   */
  private static double square(double[] values, int at) {
    return values[at] * values[at]
        + values[at + 1] * values[at + 1]
        + values[at + 2] * values[at + 2];
  }

  private static boolean exceeds(CreatureState state, int offset, double limit) {
    for (int at = offset; at < state.bodies.length; at += STRIDE) {
      if (square(state.bodies, at) > limit * limit) {
        return true;
      }
    }
    return false;
  }
}
