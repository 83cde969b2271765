package org.tagmata.runs.store;

import java.util.Map;
import org.tagmata.core.search.Result;

/**
 * The champion's score on held-out variants, which played no part in the search or in choosing the
 * champion. The manual calls it the true score.
 *
 * @param creature the champion's id
 * @param finalists each finalist's score on the variants that chose among them, by id and best
 *     first. Finalists that failed most of those variants are left out
 * @param variants the number of held-out variants
 * @param failed the number of those that failed
 * @param result the joined result of all held-out variants
 * @param deviation the standard deviation of their scores
 * @param medianVariant the number of the variant with the median score
 * @param medianVariantHash the trajectory hash of that variant
 */
public record HeldOutScore(
    long creature,
    Map<Long, Double> finalists,
    int variants,
    int failed,
    Result result,
    double deviation,
    int medianVariant,
    long medianVariantHash) {
  /** Returns the first objective, or NaN if most variants failed. */
  public double score() {
    return ScoreChecks.scoreOrNaN(result);
  }
}
