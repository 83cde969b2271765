package org.tagmata.runs.internal.drive;

import java.util.List;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;

/** Tells runs that were prolonged from those that keep to their scripts. */
public final class Budgets {
  private Budgets() {}

  /**
   * Returns the generations in all to which a run has gone past its planned end, or 0 if it has
   * not.
   */
  public static int prolongedTo(Run run) throws RunException {
    var horizon = run.horizon();
    var history = horizon.extended() == 0 ? List.<GenerationRecord>of() : run.generations(0);
    // A run that has gone beyond its horizon did so on its own budget.
    if (history.isEmpty() || history.size() > horizon.extended()) {
      return 0;
    }
    var tally = Tally.NONE;
    for (var generation : history.subList(0, history.size() - 1)) {
      if (generation.stage() == run.stages().size() - 1) {
        tally = tally.after(generation.born(), generation.championScore());
      }
    }
    boolean prolonged = horizon.forced() >= history.size() || wasSpent(tally, run);
    return prolonged ? horizon.extended() : 0;
  }

  /** Without its plug-ins a run's budget is unknown, and it is safer kept apart than pooled. */
  private static boolean wasSpent(Tally tally, Run run) {
    try {
      return tally.spent(run.plan().lastStage().ending()) >= 1;
    } catch (RunException unloadable) {
      return true;
    }
  }
}
