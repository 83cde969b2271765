package org.tagmata.runs.internal.store;

import java.util.Map;
import org.tagmata.core.search.Result;

/**
 * How the champion does on variants that no selection saw.
 *
 * @param finalists the score of each finalist on the variants that chose among them, by id and best
 *     first. Those that failed most of them are left out
 * @param variants how many measured the champion
 * @param failed how many of those failed
 * @param result of them all
 * @param deviation the standard deviation of their scores
 * @param typical the number of the variant with the median score
 * @param typicalHash that variant's trajectory hash
 */
public record TrueScore(
    long creature,
    Map<Long, Double> finalists,
    int variants,
    int failed,
    Result result,
    double deviation,
    int typical,
    long typicalHash) {
  /** Returns the first objective, or NaN if most variants failed. */
  public double score() {
    return result.failure() == null ? result.fitness() : Double.NaN;
  }
}
