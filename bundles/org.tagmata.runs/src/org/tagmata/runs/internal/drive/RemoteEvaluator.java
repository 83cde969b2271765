package org.tagmata.runs.internal.drive;

import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.runs.internal.store.Recipe;

/**
 * Runs trials in other processes, which need the scripts. It throws {@link
 * java.io.UncheckedIOException} when they cannot serve, and the run can then be resumed.
 */
public interface RemoteEvaluator extends Evaluator {
  /** Says which run the next trials belong to. */
  void brief(Recipe recipe, Plan plan);
}
