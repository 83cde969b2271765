package org.tagmata.runs.internal.store;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;

/**
 * How far a run has come, at one moment.
 *
 * @param progress an estimate, from 0 to 1
 * @param seconds spent on the recorded generations, pauses left out
 * @param trialsPerSecond over the last few generations
 * @param steps the physics steps of all variants of all trials, or null if some went uncounted
 * @param champion the id of the winner of the finals, until then of the best creature of the latest
 *     stage, or 0 before the first generation
 * @param training its score on the variants that the search saw, or NaN
 * @param trueScore how it does on unseen variants, once the finals have been held
 * @param recheck its trial at half the step, once the run has ended
 * @param reference its score on the reference engine, if it evolved on a stand-in
 * @param failure why the run failed, if it did
 * @param trouble what its latest generation shows to be going wrong, if anything
 */
public record Status(
    State state,
    double progress,
    int generations,
    long trials,
    double seconds,
    double trialsPerSecond,
    @Nullable Long steps,
    long champion,
    double training,
    @Nullable TrueScore trueScore,
    @Nullable Recheck recheck,
    @Nullable ReferenceScore reference,
    @Nullable String failure,
    @Nullable Trouble trouble) {
  /** Orders runs by their champions, the best last. A true score goes before a training score. */
  public static final Comparator<Status> BY_CHAMPION =
      Comparator.comparing((Status each) -> !Double.isNaN(each.best()))
          .thenComparing(each -> each.trueScore() != null)
          .thenComparingDouble(Status::best);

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
   * @param idle what the champion scores when it does nothing
   */
  public record Recheck(double step, double score, @Nullable String failure, double idle) {
    /** Takes the result of a trial at the halved step. */
    public static Recheck of(double step, Result result, double idle) {
      return new Recheck(
          step, result.failure() == null ? result.fitness() : Double.NaN, result.failure(), idle);
    }

    /** Whether it keeps at least 70% of what the champion gains at the whole step. */
    public boolean holds(double own) {
      return keeps(own, score, idle);
    }
  }

  /** Returns the champion's true score or, if it has none, its training score. */
  public double best() {
    return trueScore == null ? training : trueScore.score();
  }

  /** Says what kind of score {@link #best} is, in words that can follow the number. */
  public String basis() {
    return trueScore == null
        ? "in training"
        : "on %s unseen variants, standard deviation %s"
            .formatted(
                trueScore.variants(),
                Double.isNaN(trueScore.deviation())
                    ? "unknown"
                    : Numbers.format(trueScore.deviation(), 3));
  }

  /** Why the reference engine does not bear the champion out, if it does not. */
  public Optional<String> doubt() {
    return Optional.ofNullable(reference)
        .filter(there -> !there.holds(best(), recheck == null ? 0 : recheck.idle()))
        .map(there -> there.doubt("the champion", best()));
  }

  /** Whether the champion keeps less than 70% of its gain at half the step. */
  public boolean fragile() {
    return recheck != null && !recheck.holds(best());
  }

  /**
   * Whether another score keeps 70% of a creature's gain over standing idle. Adding a constant to
   * all three changes nothing.
   *
   * @param other NaN for a failure, which keeps nothing
   * @param idle NaN if it is unknown, and then any score passes
   */
  static boolean keeps(double own, double other, double idle) {
    // The last term keeps rounding from deciding where the gain is 0.
    return !Double.isNaN(other) && !(other < own - 0.3 * Math.abs(own - idle) - 1e-9);
  }
}
