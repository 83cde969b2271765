package org.tagmata.trial.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;

/**
 * Detects a creature that gains energy from errors of the physics solver. The energy of a world
 * minus the work of its actuators can only fall, so any rise above its lowest value so far is
 * spurious. Earlier losses earn almost no credit against a later gain.
 */
final class EnergyAudit {
  /**
   * The rise in energy that a solver's ordinary corrections stay below, in J/kg. It would lift a
   * body by 10 cm.
   */
  private static final double SLACK_PER_KG = 1;

  /** The fraction by which work and kinetic energy may be misjudged. */
  private static final double RELATIVE_MARGIN = 0.25;

  /**
   * The fraction of the peak kinetic energy that may return when the solver pushes a body out of
   * the ground after a hard landing.
   */
  private static final double REBOUND_FRACTION = 0.1;

  /**
   * The fraction of the soft muscles' strain energy at full contraction that may be misjudged,
   * since their meshes run ahead of the bones.
   */
  private static final double SOFT_MUSCLE_MARGIN = 0.03;

  /**
   * The number of steps from one check of the energy to the next. Work is counted in every step.
   */
  private static final int STEPS_PER_CHECK = 4;

  private final TrialActor[] actors;
  private final double slack;
  private double work;
  private double peakKinetic;
  private double lowestBalance = Double.POSITIVE_INFINITY;
  private double ceiling = Double.POSITIVE_INFINITY;
  private int steps;

  EnergyAudit(TrialActor[] actors) {
    this.actors = actors;
    double mass = 0;
    double strain = 0;
    for (var actor : actors) {
      mass += actor.anatomy.mass();
      for (var muscle : actor.anatomy.muscles()) {
        double stretch = muscle.length() - muscle.slack();
        strain += muscle.isSoft() ? muscle.stiffness() * stretch * stretch / 2 : 0;
      }
    }
    slack = SLACK_PER_KG * mass + SOFT_MUSCLE_MARGIN * strain;
    checkBalance();
  }

  /**
   * Returns whether the next call of {@link #addWorkAndCheck} reads the energies from the actors'
   * monitors.
   */
  boolean isDue() {
    return (steps + 1) % STEPS_PER_CHECK == 0;
  }

  /**
   * Adds the work of one step. Returns the reason for failing the trial, or null if the energy is
   * plausible.
   */
  @Nullable String addWorkAndCheck(double stepWork) {
    work += stepWork;
    return ++steps % STEPS_PER_CHECK == 0 ? checkBalance() : null;
  }

  private @Nullable String checkBalance() {
    double kinetic = 0;
    double gravitational = 0;
    double stored = 0;
    for (var actor : actors) {
      kinetic += actor.lanes.monitor.kineticAndSpringEnergy(actor.lane);
      gravitational += actor.lanes.monitor.gravitationalEnergy(actor.lane);
      stored = actor.plusSoftMuscleEnergy(stored);
    }
    double balance = kinetic + gravitational + stored - (1 + RELATIVE_MARGIN) * work;
    lowestBalance = Math.min(lowestBalance, balance);
    peakKinetic = Math.max(peakKinetic, kinetic);
    ceiling =
        Math.min(
            ceiling, balance + slack + RELATIVE_MARGIN * kinetic + REBOUND_FRACTION * peakKinetic);
    return balance <= ceiling
        ? null
        : "it gained %s J more than its actuators gave; try a smaller step"
            .formatted(Numbers.format(balance - lowestBalance, 3));
  }
}
