package org.tagmata.runs.internal.store;

import org.tagmata.core.internal.trial.Conditions;

/**
 * A trial that a run has made, and that can be made again.
 *
 * @param hash the trajectory hash that it gave
 * @param exact whether it must give that hash again, which it need not if its engine has changed
 */
public record RecordedTrial(Conditions conditions, long hash, boolean exact) {
  /** What to tell the user of a replay that is not exact. */
  public static final String APPROXIMATE =
      "it was recorded with an earlier release of the engine lanes, so it replays only"
          + " approximately";
}
