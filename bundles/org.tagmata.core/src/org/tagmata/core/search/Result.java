package org.tagmata.core.search;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a trial went.
 *
 * @param objectives the value of each fitness expression, all finite; none after a failure
 * @param measures by name, in the order of the script; none after a failure
 * @param trajectoryHash of every body's pose at every step
 * @param failure why the creature has no score, or null
 */
public record Result(
    List<Double> objectives,
    Map<String, Double> measures,
    long trajectoryHash,
    @Nullable String failure) {

  /** Copies the collections. */
  public Result {
    objectives = List.copyOf(objectives);
    measures = Collections.unmodifiableMap(new LinkedHashMap<>(measures));
  }

  /** The result of a creature that could not be scored. */
  public static Result failed(String reason, long trajectoryHash) {
    return new Result(List.of(), Map.of(), trajectoryHash, reason);
  }

  /** The first objective, or negative infinity after a failure. More is better. */
  public double fitness() {
    return objectives.isEmpty() ? Double.NEGATIVE_INFINITY : objectives.get(0);
  }

  /** Whether it is better in some objective and worse in none. Any score dominates a failure. */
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
