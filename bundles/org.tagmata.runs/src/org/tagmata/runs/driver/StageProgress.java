package org.tagmata.runs.driver;

import java.util.List;
import org.tagmata.core.search.Individual;
import org.tagmata.experiment.StagePlan.StopCondition;

/**
 * The counters that decide when a stage ends. They follow from the recorded generations alone, so
 * that a resumed run ends its stages where an uninterrupted one does.
 *
 * @param stagnantGenerations the number of generations since the best score last improved
 * @param best the stage's best score so far
 */
record StageProgress(int generations, long trials, int stagnantGenerations, double best) {
  static final StageProgress NONE = new StageProgress(0, 0, 0, Double.NEGATIVE_INFINITY);

  StageProgress after(int born, double championScore) {
    return new StageProgress(
        generations + 1,
        trials + born,
        championScore > best ? 0 : stagnantGenerations + 1,
        Math.max(best, championScore));
  }

  /**
   * Returns the fraction of the stage's budget that is used, which is 1 or more once it is
   * exhausted.
   */
  double budgetSpent(StopCondition ending) {
    double byGenerations =
        ending.generations() > 0 ? (double) generations / ending.generations() : 0;
    // A generation counts as at least one trial, or a search that proposes nothing new would never
    // end.
    double byTrials =
        ending.trials() > 0 ? (double) Math.max(trials, generations) / ending.trials() : 0;
    return Math.max(byGenerations, byTrials);
  }

  /** Returns whether one of the stage's {@code until} conditions holds. */
  boolean goalReached(StopCondition ending, List<Individual> population) {
    if (ending.stagnation() > 0 && stagnantGenerations >= ending.stagnation()) {
      return true;
    }
    var reach = ending.reach();
    if (reach == null) {
      return false;
    }
    long reachedCount = population.stream().filter(each -> each.fitness() >= reach.score()).count();
    // The tolerance allows for rounding: 7% of 100 is a little over 7 in floating point.
    return reachedCount > 0 && reachedCount >= reach.share() * population.size() - 1e-9;
  }
}
