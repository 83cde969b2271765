package org.tagmata.core.internal.trial;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Vec3;

/** Ends the trial of a creature that lies still or lags. It sees that one trial, and no other. */
final class Cutoff {
  /** In metres for a position; in a quaternion it is a turn of about a tenth of a degree. */
  private static final double STIR = 1e-3;

  /** How many numbers a position and a rotation have. */
  private static final int POSE = CreatureState.VELOCITY;

  private final Actor actor;
  private final Observation view;
  private final long stillSteps;
  private final long stepsBetweenLooks;
  private final double metresPerStep;
  private final double[] poses;
  private final double[] resting;
  private long rested;

  private Cutoff(Actor actor, Conditions conditions, Observation view) {
    this.view = view;
    this.actor = actor;
    var rules = conditions.rules();
    double step = conditions.variant().step();
    stillSteps = rules.still() > 0 ? Math.max(1, Math.round(rules.still() / step)) : 0;
    stepsBetweenLooks = Math.max(1, Math.round(1 / step));
    metresPerStep = rules.pace() * step;
    poses = new double[POSE * actor.anatomy.bodies().size()];
    readPoses();
    resting = poses.clone();
  }

  /**
   * Null if the rules ask for none. A contest goes on, since giving up would stop the opponent too.
   */
  static @Nullable Cutoff of(Actor actor, Conditions conditions, Observation view) {
    var rules = conditions.rules();
    boolean asked = rules.still() > 0 || rules.pace() > 0;
    return asked && !(rules.contest() && rules.countsRemainder())
        ? new Cutoff(actor, conditions, view)
        : null;
  }

  /** Asked after each scored step, with their number so far and where the centre began. */
  boolean ends(long steps, Vec3 start) {
    if (stillSteps > 0 && liesStill()) {
      return true;
    }
    boolean lags =
        steps % stepsBetweenLooks == 0
            && actor.centre().minus(start).length() < metresPerStep * (double) steps;
    if (lags) {
      view.noteLag();
    }
    return lags;
  }

  private boolean liesStill() {
    readPoses();
    for (int i = 0; i < poses.length; i++) {
      if (Math.abs(poses[i] - resting[i]) > STIR) {
        System.arraycopy(poses, 0, resting, 0, poses.length);
        rested = 0;
        return false;
      }
    }
    return ++rested >= stillSteps;
  }

  private void readPoses() {
    for (int at = 0; at < poses.length; at += POSE) {
      actor.readPose(at / POSE, poses, at);
    }
  }
}
