package org.tagmata.core.internal.compile;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Placement;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Repertoire;

/**
 * One stage of a plan, with all that it inherits.
 *
 * @param afresh whether it takes only the structures of the stage before, and draws new genes
 */
public record StagePlan(
    String name,
    Conditions conditions,
    Set<Aspect> aspects,
    Repertoire repertoire,
    Arguments search,
    Ending ending,
    Keep keep,
    boolean afresh) {

  /** Whether its children may have other parts, neurons or wires than its founders. */
  public boolean changesStructure() {
    return aspects.contains(Aspect.BODY) || aspects.contains(Aspect.WIRING);
  }

  /**
   * Says why all creatures get all variants, as the end of a sentence; nothing if some are screened
   * out. Where bodies or wiring evolve, a creature's variants share a vector and cost no more than
   * one. Where places move between variants, the first few would favour their own directions.
   */
  public Optional<String> whyUnscreened() {
    var rules = conditions.rules();
    if (rules.screening() == 0 || rules.screening() >= rules.repeats()) {
      return Optional.of("unless 'screening' is above 0 and below 'repeats'");
    } else if (!(search.asMap().get("fullyTried") instanceof Double share && share < 1)) {
      return Optional.of("on a search that tries all creatures fully");
    } else if (changesStructure()) {
      return Optional.of("where the body or the wiring evolves");
    }
    boolean fixed =
        conditions.placements().values().stream()
            .allMatch(
                each -> each instanceof Placement.Listed listed && listed.points().size() == 1);
    return fixed ? Optional.empty() : Optional.of("where places differ between variants");
  }

  /**
   * A stage ends at the first of these. A count of 0 is no limit, but generations or trials has
   * one.
   *
   * @param stagnation generations in a row without a better best
   */
  public record Ending(int generations, int trials, int stagnation, @Nullable Reach reach) {}

  /** A share of the population, from 0 to 1, that has at least this score. */
  public record Reach(double share, double score) {}

  /** Who goes on to the next stage. */
  public sealed interface Keep {
    /** The whole population. */
    record All() implements Keep {}

    /** The best few of the stage. */
    record Best(int count) implements Keep {}

    /** Those with at least this score. */
    record Reached(double score) implements Keep {}
  }
}
