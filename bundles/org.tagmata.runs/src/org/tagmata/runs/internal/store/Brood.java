package org.tagmata.runs.internal.store;

import java.util.List;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;

/**
 * A generation that is ready to be recorded.
 *
 * @param born those who were tried in it, in the order of their ids
 * @param seconds of the run so far
 * @param progress of the run after it, from 0 to 1
 */
public record Brood(
    int number,
    int stage,
    Conditions conditions,
    List<Birth> born,
    List<Member> members,
    Individual champion,
    double seconds,
    double progress) {

  /** A new individual, with the ids of its parents. */
  public record Birth(Individual individual, List<Long> parents) {}
}
