package org.tagmata.ui.internal.replay;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;

/**
 * A request to replay a creature. The view adds the score, or why the trial failed.
 *
 * @param note more for the caption, such as the generation; may be empty
 * @param halfStepScore the score at half the physics step, if it is known
 * @param fragile whether it keeps too little of its gain at half the step
 * @param recordedHash the trajectory hash of the original trial; the view warns if it differs
 */
public record Showing(
    String title,
    String note,
    Genotype genotype,
    Conditions conditions,
    OptionalDouble halfStepScore,
    boolean fragile,
    OptionalLong recordedHash) {

  /** A creature of which nothing was recorded. */
  public static Showing of(String title, Genotype genotype, Conditions conditions) {
    return new Showing(
        title, "", genotype, conditions, OptionalDouble.empty(), false, OptionalLong.empty());
  }
}
