package org.tagmata.core.internal.trial;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/** Ends the trial of a creature that lies still or lags. It sees that one trial, and no other. */
final class Cutoff {
  /** In metres for a position; in a quaternion it is a turn of about a tenth of a degree. */
  private static final double STIR = 1e-3;

  private final Actor actor;
  private final long stillSteps;
  private final long stepsBetweenLooks;
  private final double metresPerStep;
  private final double[] resting;
  private long rested;

  private Cutoff(Actor actor, Conditions conditions) {
    this.actor = actor;
    var rules = conditions.rules();
    double step = conditions.variant().step();
    stillSteps = rules.still() > 0 ? Math.max(1, Math.round(rules.still() / step)) : 0;
    stepsBetweenLooks = Math.max(1, Math.round(1 / step));
    metresPerStep = rules.pace() * step;
    resting = actor.state.bodies.clone();
  }

  /** Null if the rules ask for none. */
  static @Nullable Cutoff of(Actor actor, Conditions conditions) {
    var rules = conditions.rules();
    return rules.still() > 0 || rules.pace() > 0 ? new Cutoff(actor, conditions) : null;
  }

  /** Asked after each scored step, with their number so far and where the centre began. */
  boolean ends(long steps, Vec3 start) {
    return (stillSteps > 0 && liesStill())
        || (steps % stepsBetweenLooks == 0
            && actor.centre().minus(start).length() < metresPerStep * (double) steps);
  }

  private boolean liesStill() {
    var bodies = actor.state.bodies;
    for (int body = 0; body < bodies.length; body += STRIDE) {
      for (int at = body + POSITION; at < body + VELOCITY; at++) {
        if (Math.abs(bodies[at] - resting[at]) > STIR) {
          System.arraycopy(bodies, 0, resting, 0, bodies.length);
          rested = 0;
          return false;
        }
      }
    }
    return ++rested >= stillSteps;
  }
}
