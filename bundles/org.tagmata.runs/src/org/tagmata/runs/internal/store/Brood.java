package org.tagmata.runs.internal.store;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Result;

/**
 * A generation that is ready to be recorded.
 *
 * @param born those who were tried in it, in the order of their ids
 * @param steps the physics steps of their trials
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
    long steps,
    double seconds,
    double progress) {

  /**
   * A new individual, with the ids of its parents.
   *
   * @param screened how many variants it got if it was dropped as hopeless, or 0 if it got all
   * @param cap the score that the search is given in place of a higher one, or NaN
   */
  public record Birth(Individual individual, List<Long> parents, int screened, double cap) {
    /** Records one that got all variants. */
    public Birth(Individual individual, List<Long> parents) {
      this(individual, parents, 0, Double.NaN);
    }

    /** Returns the individual as its search sees it. */
    public Individual ranked() {
      return capped(individual, cap);
    }
  }

  static Individual capped(Individual individual, double cap) {
    if (!(cap < individual.fitness())) {
      return individual;
    }
    var result = individual.result();
    var objectives = new ArrayList<>(result.objectives());
    objectives.set(0, cap);
    return new Individual(
        individual.id(),
        individual.genotype(),
        new Result(objectives, result.measures(), result.trajectoryHash(), null));
  }
}
