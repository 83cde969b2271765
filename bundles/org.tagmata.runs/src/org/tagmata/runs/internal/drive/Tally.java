package org.tagmata.runs.internal.drive;

import java.util.List;
import org.tagmata.core.internal.compile.StagePlan.Ending;
import org.tagmata.core.search.Individual;

/**
 * How far a stage has come. It follows from the recorded generations alone, so that a resumed run
 * ends its stages where an unbroken one does.
 *
 * @param stale generations since the last better best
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

  /** The share of the budget that is used; 1 or more when it is spent. */
  double spent(Ending ending) {
    double byGenerations =
        ending.generations() > 0 ? (double) generations / ending.generations() : 0;
    // A generation counts as at least one trial, or a search with no more ideas would never end.
    double byTrials =
        ending.trials() > 0 ? (double) Math.max(trials, generations) / ending.trials() : 0;
    return Math.max(byGenerations, byTrials);
  }

  /** Whether an {@code until} has come true. */
  boolean arrived(Ending ending, List<Individual> population) {
    if (ending.stagnation() > 0 && stale >= ending.stagnation()) {
      return true;
    }
    var reach = ending.reach();
    if (reach == null) {
      return false;
    }
    long there = population.stream().filter(each -> each.fitness() >= reach.score()).count();
    // 7% of 100 is a little over 7 in binary.
    return there > 0 && there >= reach.share() * population.size() - 1e-9;
  }
}
