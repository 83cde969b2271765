package org.tagmata.runs.store;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Result;

/**
 * A creature's score on the reference engine, which is the independent engine that checks a result
 * from a faster one.
 *
 * @param engine the name of the reference engine
 * @param score the score, or NaN if the trial failed
 * @param failure why the trial failed, or null
 */
public record ReferenceScore(String engine, double score, @Nullable String failure) {
  /** Creates the score from the result of a trial on the named engine. */
  public static ReferenceScore of(String engine, Result result) {
    return new ReferenceScore(engine, ScoreChecks.scoreOrNaN(result), result.failure());
  }

  /**
   * Returns whether this score keeps at least 70% of what the creature gains over standing idle on
   * its own engine.
   */
  public boolean confirms(double originalScore, double idleScore) {
    return ScoreChecks.keepsGain(originalScore, score, idleScore);
  }

  /**
   * Returns the warning for a score that does not confirm the original one, without a full stop.
   *
   * @param subject how the sentence refers to the creature, such as "the champion"
   */
  public String warning(String subject, double originalScore) {
    return "on %s %s %s, so its score may depend on the stand-in engine"
        .formatted(engine, subject, ScoreChecks.describe(originalScore, score, failure));
  }
}
