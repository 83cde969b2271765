package org.tagmata.runs.driver;

import java.util.List;
import org.tagmata.core.search.Individual;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.experiment.StagePlan.KeepPolicy;
import org.tagmata.runs.store.BudgetExtension;

/**
 * Decides when each stage of a run ends, and estimates how far the whole run has come.
 *
 * @param extension how far {@code resume --generations} has postponed the end of the last stage
 */
record StageSchedule(ExperimentPlan plan, BudgetExtension extension) {
  boolean isLastStage(int stage) {
    return stage == plan.stages().size() - 1;
  }

  /**
   * Returns whether a stage has used up its budget or met its {@code until} condition.
   *
   * @param totalGenerations the number of generations of the whole run
   */
  boolean isOver(
      int stage, StageProgress stageProgress, List<Individual> population, int totalGenerations) {
    var ending = plan.stages().get(stage).ending();
    var stageExtension = isLastStage(stage) ? extension : new BudgetExtension(0, 0);
    return stageProgress.generations() > 0
        && ((stageProgress.budgetSpent(ending) >= 1
                && totalGenerations >= stageExtension.ignoreBudgetUntil())
            || (stageProgress.goalReached(ending, population)
                && totalGenerations >= stageExtension.ignoreGoalUntil()));
  }

  /**
   * Returns the run's progress from 0 to 1, with each stage weighted by the trials that it is
   * expected to take.
   */
  double progress(int stage, StageProgress stageProgress, int totalGenerations) {
    double done = 0;
    double expected = 0;
    double population = plan.founders().size();
    for (int i = 0; i < plan.stages().size(); i++) {
      var each = plan.stages().get(i);
      var search = each.search();
      if (search.asMap().get("population") instanceof Double size) {
        population = size;
      }
      var ending = each.ending();
      double trials = ending.trials() > 0 ? ending.trials() : ending.generations() * population;
      expected += trials;
      done +=
          i < stage
              ? trials
              : i == stage ? trials * Math.min(1, stageProgress.budgetSpent(ending)) : 0;
      if (each.keep() instanceof KeepPolicy.Best best) {
        population = best.count();
      }
    }
    return Math.min(
        done / expected,
        totalGenerations < extension.ignoreBudgetUntil()
            ? (double) totalGenerations / extension.ignoreBudgetUntil()
            : 1);
  }
}
