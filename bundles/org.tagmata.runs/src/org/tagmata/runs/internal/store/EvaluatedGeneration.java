package org.tagmata.runs.internal.store;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Result;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * A generation that has been evaluated and is ready to be recorded by {@link RunWriter}.
 *
 * @param newIndividuals the individuals that were simulated in this generation, in the order of
 *     their ids
 * @param members the population that the search kept
 * @param steps the physics steps of this generation's trials
 * @param seconds the time that the run has taken so far
 * @param progress the run's progress after this generation, from 0 to 1
 */
public record EvaluatedGeneration(
    int number,
    int stage,
    TrialConditions conditions,
    List<NewIndividual> newIndividuals,
    List<Member> members,
    Individual champion,
    long steps,
    double seconds,
    double progress) {

  /**
   * A newly simulated individual, with the ids of its parents.
   *
   * @param screenedVariants the number of variants that it got if screening dropped it early, or 0
   *     if it got all
   * @param scoreCap the highest score that the search may see for it, or NaN for no limit
   */
  public record NewIndividual(
      Individual individual, List<Long> parents, int screenedVariants, double scoreCap) {
    /** Creates an individual that got all variants. */
    public NewIndividual(Individual individual, List<Long> parents) {
      this(individual, parents, 0, Double.NaN);
    }

    /** Returns the individual as its search sees it, with the cap applied to its score. */
    public Individual asRanked() {
      return withScoreCap(individual, scoreCap);
    }
  }

  /**
   * Returns an individual whose first objective is at most the cap. A cap of NaN changes nothing.
   */
  static Individual withScoreCap(Individual individual, double scoreCap) {
    if (!(scoreCap < individual.fitness())) {
      return individual;
    }
    var result = individual.result();
    var objectives = new ArrayList<>(result.objectives());
    objectives.set(0, scoreCap);
    return new Individual(
        individual.id(),
        individual.genotype(),
        new Result(objectives, result.measures(), result.trajectoryHash(), null));
  }
}
