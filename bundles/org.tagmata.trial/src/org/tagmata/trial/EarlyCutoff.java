package org.tagmata.trial;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.conditions.TrialScoring;
import org.tagmata.trial.internal.TrialActor;

/**
 * Ends a trial early when the creature lies still or falls behind the required pace. The decision
 * depends on that one trial alone, and so is reproducible.
 */
public final class EarlyCutoff {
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
  public static @Nullable EarlyCutoff of(TrialActor actor, TrialConditions conditions) {
    var rules = conditions.rules();
    boolean asked = rules.still() > 0 || rules.pace() > 0;
    return asked && whyDisabled(conditions).isEmpty() ? new EarlyCutoff(actor, conditions) : null;
  }

  /**
   * Returns why these conditions allow no early end, if ending early could raise a score. The words
   * can follow "has no effect".
   */
  public static Optional<String> whyDisabled(TrialConditions conditions) {
    if (!conditions.rules().countsRemainder()) {
      return Optional.empty();
    } else if (conditions.rules().contest()) {
      return Optional.of("in a contest, where it would stop the opponent too");
    }
    return conditions.scoring().measures().stream()
        .map(TrialScoring.NamedMeasure::measure)
        .filter(EarlyCutoff::needsWholeTrial)
        .findFirst()
        .map(measure -> "with " + measure.word().name() + "(), which needs the whole trial");
  }

  private static boolean needsWholeTrial(Arguments measure) {
    try {
      return measure.create(Measure.class).needsWholeTrial();
    } catch (RuntimeException | LinkageError e) {
      // The scorer reports a measure that cannot be created, when the trial starts it.
      return false;
    }
  }

  /**
   * Returns whether the trial should end now. It must be called after each scored step.
   *
   * @param steps the number of scored steps so far
   * @param start the creature's centre of mass when scoring started
   */
  public boolean shouldEnd(long steps, Vec3 start) {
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
