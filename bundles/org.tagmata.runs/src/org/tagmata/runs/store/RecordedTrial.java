package org.tagmata.runs.store;

import org.tagmata.trial.conditions.TrialConditions;

/**
 * A trial that a run has recorded, with all that is needed to replay it.
 *
 * @param hash the trajectory hash that the trial gave
 * @param exact whether a replay must give the same hash, which it need not if the engine has
 *     changed since
 */
public record RecordedTrial(TrialConditions conditions, long hash, boolean exact) {
  /** The warning for the user about a replay that is not exact. */
  public static final String APPROXIMATE_WARNING =
      "it was recorded with an earlier release of the engine lanes, so it replays only"
          + " approximately";
}
