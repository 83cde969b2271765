package org.tagmata.runs.store;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;

/**
 * A snapshot of how far a run has come and how good its champion is.
 *
 * @param progress an estimate of the run's progress, from 0 to 1
 * @param generations the number of recorded generations
 * @param trials the number of creatures that have been simulated
 * @param seconds the time spent on the recorded generations, without pauses
 * @param trialsPerSecond the rate over the last few generations
 * @param steps the physics steps of all variants of all trials, or null if some were not counted
 * @param champion the id of the champion of the final evaluation or, before that, of the best
 *     creature of the latest stage. It is 0 before the first generation
 * @param trainingScore the champion's score on the variants that the search saw, or NaN
 * @param heldOutScore the champion's score on unseen variants, or null if it has not been measured
 * @param recheck the champion's trial at half the physics step, or null before the final evaluation
 * @param reference the champion's score on the reference engine, or null if it has none
 * @param failure why the run failed, or null
 * @param trouble what the latest generation shows to be going wrong, or null
 */
public record RunStatus(
    State state,
    double progress,
    int generations,
    long trials,
    double seconds,
    double trialsPerSecond,
    @Nullable Long steps,
    long champion,
    double trainingScore,
    @Nullable HeldOutScore heldOutScore,
    @Nullable HalfStepRecheck recheck,
    @Nullable ReferenceScore reference,
    @Nullable String failure,
    @Nullable SearchTrouble trouble) {
  /**
   * Orders runs by their champions' scores, the best last. A held-out score ranks above any
   * training score.
   */
  public static final Comparator<RunStatus> BY_CHAMPION_SCORE =
      Comparator.comparing((RunStatus each) -> !Double.isNaN(each.best()))
          .thenComparing(each -> each.heldOutScore() != null)
          .thenComparingDouble(RunStatus::best);

  /** The state of a run. A run that was stopped or killed before its end is paused. */
  public enum State {
    RUNNING,
    PAUSED,
    FINISHED,
    FAILED;

    /** Returns the name in lower case, as users see it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The champion's trial at half the physics step, which shows whether its gait depends on the
   * step.
   *
   * @param step the halved step, in seconds
   * @param score the score at that step, or NaN if the trial failed
   * @param failure why the trial failed, or null
   * @param idleScore what the champion scores when it does nothing
   */
  public record HalfStepRecheck(
      double step, double score, @Nullable String failure, double idleScore) {
    /** Creates a recheck from the result of a trial at the halved step. */
    public static HalfStepRecheck of(double step, Result result, double idleScore) {
      return new HalfStepRecheck(step, ScoreChecks.scoreOrNaN(result), result.failure(), idleScore);
    }

    /**
     * Returns whether this score keeps at least 70% of what the champion gains over standing idle
     * at the full step.
     */
    public boolean confirms(double originalScore) {
      return ScoreChecks.keepsGain(originalScore, score, idleScore);
    }
  }

  /** Returns the champion's held-out score or, if it has none, its training score. */
  public double best() {
    return heldOutScore == null ? trainingScore : heldOutScore.score();
  }

  /**
   * Returns words that can follow {@link #best} to say what it was measured on, such as "in
   * training".
   */
  public String scoreBasis() {
    return heldOutScore == null
        ? "in training"
        : "on %s unseen variants, standard deviation %s"
            .formatted(
                heldOutScore.variants(),
                Double.isNaN(heldOutScore.deviation())
                    ? "unknown"
                    : Numbers.format(heldOutScore.deviation(), 3));
  }

  /** Returns a warning if the reference engine does not confirm the champion's score. */
  public Optional<String> referenceWarning() {
    return Optional.ofNullable(reference)
        .filter(
            onReference -> !onReference.confirms(best(), recheck == null ? 0 : recheck.idleScore()))
        .map(onReference -> onReference.warning("the champion", best()));
  }

  /**
   * Returns whether the champion keeps less than 70% of its gain over standing idle when the
   * physics step is halved.
   */
  public boolean isStepSensitive() {
    return recheck != null && !recheck.confirms(best());
  }

  /** Returns a warning if the champion keeps too little of its score at half the physics step. */
  public Optional<String> stepWarning() {
    return Optional.ofNullable(recheck)
        .filter(halved -> !halved.confirms(best()))
        .map(
            halved ->
                "at half the step the champion "
                    + ScoreChecks.describe(best(), halved.score(), halved.failure())
                    + ", so its gait may depend on the physics step; try a smaller step");
  }
}
