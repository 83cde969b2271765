package org.tagmata.core.internal.trial;

/** What all creatures share in one variant of a trial, worked out once. */
record VariantSetup(
    Conditions conditions, TrialVariant variant, Lineup lineup, long freezeSteps, long runSteps) {
  /**
   * Sets up the first variant of the conditions.
   *
   * @throws Failure if the terrain throws
   */
  static VariantSetup of(Conditions conditions) {
    return new VariantSetup(
        conditions,
        conditions.variant(),
        new Lineup(conditions.landscape(), conditions),
        conditions.freezeSteps(),
        conditions.runSteps());
  }

  double step() {
    return variant.step();
  }
}
