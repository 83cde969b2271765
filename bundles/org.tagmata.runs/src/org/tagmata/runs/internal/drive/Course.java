package org.tagmata.runs.internal.drive;

import java.util.List;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.StagePlan.Keep;
import org.tagmata.core.search.Individual;
import org.tagmata.runs.internal.store.Horizon;

/**
 * Decides when each stage of a run ends, and estimates how far the whole run has come.
 * @param extension how far {@code resume --generations} has postponed the end of the last stage
 */
record Course(Plan plan, Horizon horizon) {
  boolean isLast(int stage) {
    return stage == plan.stages().size() - 1;
  }

  /**
   * Returns whether a stage has used up its budget or met its {@code until} condition.
   * @param totalGenerations the number of generations of the whole run
   */
  boolean ends(int stage, Tally tally, List<Individual> population, int total) {
    var ending = plan.stages().get(stage).ending();
    var end = isLast(stage) ? horizon : new Horizon(0, 0);
    return tally.generations() > 0
        && ((tally.spent(ending) >= 1 && total >= end.extended())
            || (tally.arrived(ending, population) && total >= end.forced()));
  }

  /**
   * Returns the run's progress from 0 to 1, with each stage weighted by the trials that it is expected to take.
   */
  double progress(int stage, Tally tally, int total) {
    double done = 0;
    double all = 0;
    double population = plan.founders().size();
    for (int i = 0; i < plan.stages().size(); i++) {
      var each = plan.stages().get(i);
      var search = each.search();
      if (search.asMap().get("population") instanceof Double size) {
        population = size;
      }
      var ending = each.ending();
      double trials = ending.trials() > 0 ? ending.trials() : ending.generations() * population;
      all += trials;
      done += i < stage ? trials : i == stage ? trials * Math.min(1, tally.spent(ending)) : 0;
      if (each.keep() instanceof Keep.Best best) {
        population = best.count();
      }
    }
    return Math.min(
        done / all, total < horizon.extended() ? (double) total / horizon.extended() : 1);
  }
}
