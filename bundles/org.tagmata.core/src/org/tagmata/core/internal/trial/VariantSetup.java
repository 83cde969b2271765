package org.tagmata.core.internal.trial;

/**
 * What all creatures share in one variant of a trial. It is computed once, since building a landscape can be slow.
 */
record VariantSetup(
    Conditions conditions,
    TrialVariant variant,
    Lineup lineup,
    boolean ground,
    long freezeSteps,
    long runSteps) {
  /**
   * Sets up the first variant that the conditions select.
   * @throws Failure if the terrain throws
   */
  static VariantSetup of(Conditions conditions) {
    var landscape = conditions.landscape();
    return new VariantSetup(
        conditions,
        conditions.variant(),
        new Lineup(landscape, conditions),
        landscape.ground(),
        conditions.freezeSteps(),
        conditions.runSteps());
  }

  double step() {
    return variant.step();
  }
}
