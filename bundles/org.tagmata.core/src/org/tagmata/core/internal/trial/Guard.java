package org.tagmata.core.internal.trial;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.SPIN;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Vec3;

/** Notices a simulation that has blown up, which engines do in silence. */
final class Guard {
  /** In m/s. */
  private static final double TOP_SPEED = 300;

  /** In rad/s. */
  private static final double TOP_SPIN = 3000;

  /** In metres. */
  private static final double FARTHEST = 1e6;

  private Guard() {}

  /** What is wrong, or null. */
  static @Nullable String fault(CreatureState state) {
    var bodies = state.bodies;
    double total = 0;
    for (double value : bodies) {
      total += value;
    }
    if (!Double.isFinite(total)) {
      return "a position or speed became NaN";
    }
    for (int at = 0; at < bodies.length; at += STRIDE) {
      if (exceeds(bodies, at + VELOCITY, TOP_SPEED)) {
        return "a part moved faster than 300 m/s";
      } else if (exceeds(bodies, at + SPIN, TOP_SPIN)) {
        return "a part spun faster than 3000 rad/s";
      } else if (exceeds(bodies, at + POSITION, FARTHEST)) {
        return "a part flew beyond 1000 km";
      }
    }
    return null;
  }

  private static boolean exceeds(double[] values, int offset, double limit) {
    var vector = Vec3.of(values, offset);
    return vector.dot(vector) > limit * limit;
  }
}
