package org.tagmata.runs.internal.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.SearchTrouble;

/**
 * Looks in a recorded generation for the signs of a {@link SearchTrouble}, and words its message.
 */
public record TroubleDetector(RunQueries queries) {
  /** The fewest equal scores that count as a sign, since fewer may be chance. */
  private static final int MIN_EQUAL_SCORES = 3;

  /** The number of failures that are read to find the commonest reason. */
  private static final int MAX_REASONS = 1000;

  /**
   * Returns the commonest of some reasons for failure, with advice if it points to the solver.
   * Reasons that differ only in their numbers count as the same.
   */
  public static String commonestReason(List<String> reasons) {
    var groups = new LinkedHashMap<String, List<String>>();
    for (var reason : reasons) {
      var kind =
          reason.replaceFirst("^in repeat \\d+, ", "").replaceAll("-?\\d[\\d.]*(e-?\\d+)?", "#");
      groups.computeIfAbsent(kind, unused -> new ArrayList<>()).add(reason);
    }
    var reason = Collections.max(groups.values(), Comparator.comparingInt(List::size)).get(0);
    // These two reasons come from numerical instability, and do not themselves say what to try.
    boolean unstable = reason.contains("blew up") || reason.contains("'topSpeed'");
    return reason + (unstable ? "; try a smaller step, or weaker actuators" : "");
  }

  /** Returns the trouble that a generation shows, if any. */
  Optional<SearchTrouble> detect(GenerationRecord generation) throws RunException {
    if (2 * generation.failed() > generation.born()) {
      var reasons =
          queries
              .sql()
              .list(
                  "SELECT failure FROM creature WHERE id BETWEEN ? AND ? AND failure IS NOT NULL LIMIT ?",
                  row -> row.getString(1),
                  generation.firstId(),
                  generation.trials(),
                  MAX_REASONS);
      return Optional.of(
          new SearchTrouble(
              SearchTrouble.Kind.MOST_FAIL,
              "%s of %s new creatures failed in generation %s; the commonest reason is: %s"
                  .formatted(
                      generation.failed(),
                      generation.born(),
                      generation.number(),
                      commonestReason(reasons))));
    }
    double score = generation.scores().best();
    // The stage's first generation must have had the same score, since a population that has
    // converged on a better one is fine.
    if (allScoresEqual(generation, score) && allScoresEqual(firstOfStage(generation), score)) {
      return Optional.of(
          new SearchTrouble(
              SearchTrouble.Kind.ALL_ALIKE,
              ("all creatures of generation %s score %s, so the search cannot rank them; check that the evolving genes can move the"
                      + " creature, or use a fitness that rewards small gains, such as nearness() in place of reached()")
                  .formatted(generation.number(), Numbers.format(score, 4))));
    }
    return Optional.empty();
  }

  private GenerationRecord firstOfStage(GenerationRecord generation) throws RunException {
    int number =
        queries
            .sql()
            .one(
                "SELECT number FROM generation WHERE stage = ? ORDER BY number LIMIT 1",
                row -> row.getInt(1),
                generation.stage());
    return queries.generation(number).orElseThrow();
  }

  /** Returns whether all members and all new creatures of a generation have the given score. */
  private boolean allScoresEqual(GenerationRecord generation, double score) throws RunException {
    return generation.scores().worst() == score
        && generation.scores().best() == score
        && Math.max(generation.population(), generation.born()) - generation.failed()
            >= MIN_EQUAL_SCORES
        && queries
            .sql()
            .first(
                "SELECT 1 FROM creature WHERE id BETWEEN ? AND ? AND score <> ? LIMIT 1",
                row -> true,
                generation.firstId(),
                generation.trials(),
                score)
            .isEmpty();
  }
}
