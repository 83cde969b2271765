package org.tagmata.trial.internal;

import org.tagmata.core.failure.TrialFailure;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.conditions.TrialVariant;

/**
 * What all creatures share in one variant of a trial. It is computed once, since building a
 * landscape can be slow.
 */
public record VariantSetup(
    TrialConditions conditions,
    TrialVariant variant,
    WorldBuilder worldBuilder,
    boolean hasGround,
    long freezeSteps,
    long runSteps) {
  /**
   * Sets up the first variant that the conditions select.
   *
   * @throws TrialFailure if the terrain throws
   */
  public static VariantSetup of(TrialConditions conditions) {
    var landscape = conditions.landscape();
    return new VariantSetup(
        conditions,
        conditions.variant(),
        new WorldBuilder(landscape, conditions),
        landscape.ground(),
        conditions.freezeSteps(),
        conditions.runSteps());
  }

  public double step() {
    return variant.step();
  }
}
