package org.tagmata.ui.replay;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.tagmata.core.search.Genotype;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * A request to replay a creature's trial. The player adds the score, or the reason why the trial
 * failed.
 *
 * @param note additional text for the caption, such as the generation; may be empty
 * @param halfStepScore the score at half the physics step, if it is known
 * @param fragile whether the creature loses too much of its gain at half the step
 * @param recordedHash the trajectory hash of the original trial, if any; the view warns if the
 *     replay's differs
 */
public record ReplayRequest(
    String title,
    String note,
    Genotype genotype,
    TrialConditions conditions,
    OptionalDouble halfStepScore,
    boolean fragile,
    OptionalLong recordedHash) {

  /** Returns a request for a creature that has no recorded trial. */
  public static ReplayRequest of(String title, Genotype genotype, TrialConditions conditions) {
    return new ReplayRequest(
        title, "", genotype, conditions, OptionalDouble.empty(), false, OptionalLong.empty());
  }
}
