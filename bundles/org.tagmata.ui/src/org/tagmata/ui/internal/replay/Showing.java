package org.tagmata.ui.internal.replay;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;

/**
 * A request to replay a creature's trial. The player adds the score, or the reason why the trial failed.
 * @param note additional text for the caption, such as the generation; may be empty
 * @param halfStepScore the score at half the physics step, if it is known
 * @param fragile whether the creature loses too much of its gain at half the step
 * @param recordedHash the trajectory hash of the original trial, if any; the view warns if the replay's differs
 */
public record Showing(
    String title,
    String note,
    Genotype genotype,
    Conditions conditions,
    OptionalDouble halfStepScore,
    boolean fragile,
    OptionalLong recordedHash) {

  /**
   * Returns a request for a creature that has no recorded trial.
   */
  public static Showing of(String title, Genotype genotype, Conditions conditions) {
    return new Showing(
        title, "", genotype, conditions, OptionalDouble.empty(), false, OptionalLong.empty());
  }
}
