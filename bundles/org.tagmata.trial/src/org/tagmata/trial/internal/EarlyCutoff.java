package org.tagmata.trial.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Ends a trial early when the creature lies still or falls behind the required pace. The decision
 * depends on that one trial alone, and so is reproducible.
 */
final class EarlyCutoff {
  /**
   * The least change that counts as motion. In a position it is in metres; in a quaternion it is a
   * turn of about a tenth of a degree.
   */
  private static final double MOTION_THRESHOLD = 1e-3;

  /** The number of values in a position and a rotation together. */
  private static final int POSE_SIZE = CreatureState.VELOCITY;

  private final TrialActor actor;
  private final long stillSteps;
  private final long stepsBetweenPaceChecks;
  private final double metresPerStep;
  private final double[] poses;
  private final double[] restingPoses;
  private long stepsAtRest;

  private EarlyCutoff(TrialActor actor, TrialConditions conditions) {
    this.actor = actor;
    var rules = conditions.rules();
    double step = conditions.variant().step();
    stillSteps = rules.still() > 0 ? Math.max(1, Math.round(rules.still() / step)) : 0;
    stepsBetweenPaceChecks = Math.max(1, Math.round(1 / step));
    metresPerStep = rules.pace() * step;
    poses = new double[POSE_SIZE * actor.anatomy.bodies().size()];
    readPoses();
    restingPoses = poses.clone();
  }

  /**
   * Returns the cutoff for a trial, or null if the rules ask for none or the trial must run to its
   * end.
   */
  static @Nullable EarlyCutoff of(TrialActor actor, TrialConditions conditions) {
    var rules = conditions.rules();
    boolean asked = rules.still() > 0 || rules.pace() > 0;
    return asked && conditions.whyMustRunToEnd().isEmpty()
        ? new EarlyCutoff(actor, conditions)
        : null;
  }

  /**
   * Returns whether the trial should end now. It must be called after each scored step.
   *
   * @param steps the number of scored steps so far
   * @param start the creature's centre of mass when scoring started
   */
  boolean shouldEnd(long steps, Vec3 start) {
    if (stillSteps > 0 && liesStill()) {
      return true;
    }
    return steps % stepsBetweenPaceChecks == 0
        && actor.centre().minus(start).length() < metresPerStep * (double) steps;
  }

  private boolean liesStill() {
    readPoses();
    for (int i = 0; i < poses.length; i++) {
      if (Math.abs(poses[i] - restingPoses[i]) > MOTION_THRESHOLD) {
        System.arraycopy(poses, 0, restingPoses, 0, poses.length);
        stepsAtRest = 0;
        return false;
      }
    }
    return ++stepsAtRest >= stillSteps;
  }

  private void readPoses() {
    for (int offset = 0; offset < poses.length; offset += POSE_SIZE) {
      actor.readPose(offset / POSE_SIZE, poses, offset);
    }
  }
}
