package org.tagmata.runs.driver;

import java.util.List;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;

/**
 * Tells runs that {@code resume --generations} has prolonged from those that ended as their scripts
 * say. The two kinds had different budgets, so their scores must not be pooled.
 */
public final class ProlongedRuns {
  private ProlongedRuns() {}

  /**
   * Returns the total number of generations to which a run was prolonged past its planned end, or 0
   * if it was not prolonged.
   */
  public static int prolongedTo(Run run) throws RunException {
    var extension = run.budgetExtension();
    var history =
        extension.ignoreBudgetUntil() == 0 ? List.<GenerationRecord>of() : run.generations(0);
    // A run with more generations than its extension asked for made them within its own budget.
    if (history.isEmpty() || history.size() > extension.ignoreBudgetUntil()) {
      return 0;
    }
    var progress = StageProgress.NONE;
    for (var generation : history.subList(0, history.size() - 1)) {
      if (generation.stage() == run.stages().size() - 1) {
        progress = progress.after(generation.born(), generation.championScore());
      }
    }
    boolean prolonged =
        extension.ignoreGoalUntil() >= history.size() || wasBudgetSpent(progress, run);
    return prolonged ? extension.ignoreBudgetUntil() : 0;
  }

  /**
   * Returns whether the last stage had used up its budget. If the run's plug-ins are missing, the
   * budget is unknown and counts as used up, since keeping a run apart is safer than pooling it.
   */
  private static boolean wasBudgetSpent(StageProgress progress, Run run) {
    try {
      return progress.budgetSpent(run.plan().lastStage().ending()) >= 1;
    } catch (RunException unloadable) {
      return true;
    }
  }
}
