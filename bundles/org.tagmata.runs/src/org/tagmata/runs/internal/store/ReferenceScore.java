package org.tagmata.runs.internal.store;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;

/**
 * How a creature of a stand-in engine does on the engine that it stands in for.
 *
 * @param score NaN after a failure
 */
public record ReferenceScore(String engine, double score, @Nullable String failure) {
  public static ReferenceScore of(String engine, Result result) {
    return new ReferenceScore(
        engine, result.failure() == null ? result.fitness() : Double.NaN, result.failure());
  }

  /** Whether it keeps 70% of what the creature gains on the stand-in over standing idle. */
  public boolean holds(double own, double idle) {
    return Status.keeps(own, score, idle);
  }

  /** The sentence for one that does not hold, without its full stop. */
  public String doubt(String who, double own) {
    var how =
        failure == null
            ? "scores " + Numbers.format(score, 4) + " instead of " + Numbers.format(own, 4)
            : "fails (" + failure + ")";
    return "on %s %s %s, so it may owe its score to the stand-in engine"
        .formatted(engine, who, how);
  }
}
