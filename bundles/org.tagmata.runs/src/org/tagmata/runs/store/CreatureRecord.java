package org.tagmata.runs.store;

import java.util.List;
import java.util.Locale;
import org.tagmata.core.search.Result;

/**
 * One creature that a run has recorded, without its genotype.
 *
 * @param id the creature's position in the order of birth, from 1
 * @param generation the generation in which it was born
 * @param parents the ids of its parents
 * @param result the result of its training trial
 * @param screenedVariants the number of variants that it got if screening dropped it early, or 0 if
 *     it got all
 */
public record CreatureRecord(
    long id, int generation, List<Long> parents, Fate fate, Result result, int screenedVariants) {

  /** What happened to a creature in the generation of its birth. */
  public enum Fate {
    /** The creature joined the population. */
    KEPT,
    /** The creature had a score, but the search did not keep it. */
    DROPPED,
    /** The creature's trial failed, and its result says why. */
    FAILED;

    /** Returns the name in lower case, as the database and reports have it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
