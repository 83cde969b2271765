package org.tagmata.runs.internal.drive;

import java.util.List;
import org.tagmata.core.internal.compile.StagePlan.Ending;
import org.tagmata.core.search.Individual;

/**
 * The counters that decide when a stage ends. They follow from the recorded generations alone, so that a resumed run ends its stages where an uninterrupted one does.
 * @param stagnantGenerations the number of generations since the best score last improved
 * @param best the stage's best score so far
 */
record Tally(int generations, long trials, int stale, double best) {
  static final Tally NONE = new Tally(0, 0, 0, Double.NEGATIVE_INFINITY);

  Tally after(int born, double championScore) {
    return new Tally(
        generations + 1,
        trials + born,
        championScore > best ? 0 : stale + 1,
        Math.max(best, championScore));
  }

  /**
   * Returns the fraction of the stage's budget that is used, which is 1 or more once it is exhausted.
   */
  double spent(Ending ending) {
    double byGenerations =
        ending.generations() > 0 ? (double) generations / ending.generations() : 0;
    // A generation counts as at least one trial, or a search that proposes nothing new would never
    // end.
    double byTrials =
        ending.trials() > 0 ? (double) Math.max(trials, generations) / ending.trials() : 0;
    return Math.max(byGenerations, byTrials);
  }

  /**
   * Returns whether one of the stage's {@code until} conditions holds.
   */
  boolean arrived(Ending ending, List<Individual> population) {
    if (ending.stagnation() > 0 && stale >= ending.stagnation()) {
      return true;
    }
    var reach = ending.reach();
    if (reach == null) {
      return false;
    }
    long there = population.stream().filter(each -> each.fitness() >= reach.score()).count();
    // The tolerance allows for rounding: 7% of 100 is a little over 7 in floating point.
    return there > 0 && there >= reach.share() * population.size() - 1e-9;
  }
}
