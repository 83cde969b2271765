package org.tagmata.runs.internal.store;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has come, at one moment.
 *
 * @param progress an estimate, from 0 to 1
 * @param seconds spent on the recorded generations, pauses left out
 * @param trialsPerSecond over the last few generations
 * @param champion the id of the best creature of the latest stage, or 0 before the first generation
 * @param best its score, or NaN
 * @param recheck its trial at half the step, once the run has ended
 * @param reference its score on the reference engine, if it evolved on a stand-in
 * @param failure why the run failed, if it did
 */
public record Status(
    State state,
    double progress,
    int generations,
    long trials,
    double seconds,
    double trialsPerSecond,
    long champion,
    double best,
    @Nullable Recheck recheck,
    @Nullable ReferenceScore reference,
    @Nullable String failure) {

  /** A run that was stopped or killed is paused. */
  public enum State {
    RUNNING,
    PAUSED,
    FINISHED,
    FAILED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A champion's trial at half the physics step.
   *
   * @param step the halved step, in seconds
   * @param score NaN after a failure
   */
  public record Recheck(double step, double score, @Nullable String failure) {}

  /** Why the reference engine does not bear the champion out, if it does not. */
  public Optional<String> doubt() {
    return Optional.ofNullable(reference)
        .filter(there -> !there.holds(best))
        .map(there -> there.doubt("the champion", best));
  }

  /** Whether the champion keeps less than 70% of its score at half the step. */
  public boolean fragile() {
    return recheck != null && fragile(best, recheck.score());
  }

  /** Whether a score at half the step, NaN for a failure, is less than 70% of a creature's own. */
  public static boolean fragile(double own, double halved) {
    return !(halved >= own - 0.3 * Math.abs(own));
  }
}
