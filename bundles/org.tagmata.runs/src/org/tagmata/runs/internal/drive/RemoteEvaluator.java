package org.tagmata.runs.internal.drive;

import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.runs.internal.store.Recipe;

/**
 * An evaluator that runs trials in other processes, which need the run's scripts. It throws {@link java.io.UncheckedIOException} if those processes cannot serve, and the run can then be resumed.
 */
public interface RemoteEvaluator extends Evaluator {
  /**
   * Tells the evaluator which run the following trials belong to.
   */
  void brief(Recipe recipe, Plan plan);
}
