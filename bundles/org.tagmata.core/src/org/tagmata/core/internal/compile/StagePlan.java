package org.tagmata.core.internal.compile;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Repertoire;

/** One stage of a plan, with all that it inherits. */
public record StagePlan(
    String name,
    Conditions conditions,
    Set<Aspect> aspects,
    Repertoire repertoire,
    Arguments search,
    Ending ending,
    Keep keep) {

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
