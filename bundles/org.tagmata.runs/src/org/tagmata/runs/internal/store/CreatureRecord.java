package org.tagmata.runs.internal.store;

import java.util.List;
import java.util.Locale;
import org.tagmata.core.search.Result;

/**
 * One recorded creature, without its genotype.
 *
 * @param id its place in the order of birth, from 1
 * @param generation in which it was born
 * @param screened how many variants it got if it was dropped as hopeless, or 0 if it got all
 */
public record CreatureRecord(
    long id, int generation, List<Long> parents, Fate fate, Result result, int screened) {

  /** What became of it at birth. */
  public enum Fate {
    /** It joined the population. */
    KEPT,
    /** It had a score, but the search had no place for it. */
    DROPPED,
    /** It has no score, and its result says why. */
    FAILED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
