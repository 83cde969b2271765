package org.tagmata.core.search;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a creature's trial: either its scores, or the reason why it failed.
 *
 * @param objectives the value of each expression of the {@code fitness} clause, all finite and all
 *     to be maximised; empty after a failure
 * @param measures the value of each measure by its name, in the order of the script; empty after a
 *     failure
 * @param trajectoryHash a hash of every body's pose at every step, with which a replay is verified
 * @param failure why the creature has no score, or null if it has one
 */
public record Result(
    List<Double> objectives,
    Map<String, Double> measures,
    long trajectoryHash,
    @Nullable String failure) {

  /** Creates a result with unmodifiable copies of the collections. */
  public Result {
    objectives = List.copyOf(objectives);
    measures = Collections.unmodifiableMap(new LinkedHashMap<>(measures));
  }

  /**
   * Creates the result of a creature that could not be scored.
   *
   * @param reason why it failed, for the user
   * @param trajectoryHash the hash of its motion until then
   * @return a result without objectives or measures
   */
  public static Result failed(String reason, long trajectoryHash) {
    return new Result(List.of(), Map.of(), trajectoryHash, reason);
  }

  /**
   * {@return the value of the first objective, where more is better, or negative infinity after a
   * failure}
   */
  public double fitness() {
    return objectives.isEmpty() ? Double.NEGATIVE_INFINITY : objectives.get(0);
  }

  /**
   * Tests for Pareto dominance. Any score dominates a failure.
   *
   * @param other the result to compare with
   * @return true if this result is better in some objective, and worse in none
   */
  public boolean dominates(Result other) {
    boolean better = objectives.size() > other.objectives.size();
    for (int i = 0; i < other.objectives.size(); i++) {
      if (i >= objectives.size() || objectives.get(i) < other.objectives.get(i)) {
        return false;
      }
      better |= objectives.get(i) > other.objectives.get(i);
    }
    return better;
  }
}
