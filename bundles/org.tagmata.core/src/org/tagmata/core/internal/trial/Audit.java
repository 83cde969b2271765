package org.tagmata.core.internal.trial;

import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;

/**
 * Detects a creature that gains energy from errors of the physics solver. The energy of a world minus the work of its actuators can only fall, so any rise above its lowest value so far is spurious. Earlier losses earn almost no credit against a later gain.
 */
final class Audit {
  /**
   * The rise in energy that a solver's ordinary corrections stay below, in J/kg. It would lift a body by 10 cm.
   */
  private static final double SLACK = 1;

  /**
   * The fraction by which work and kinetic energy may be misjudged.
   */
  private static final double MARGIN = 0.25;

  /**
   * The fraction of the peak kinetic energy that may return when the solver pushes a body out of the ground after a hard landing.
   */
  private static final double REBOUND = 0.1;

  /**
   * The fraction of the soft muscles' strain energy at full contraction that may be misjudged, since their meshes run ahead of the bones.
   */
  private static final double UNSEEN = 0.03;

  /**
   * The number of steps from one check of the energy to the next. Work is counted in every step.
   */
  private static final int PERIOD = 4;

  private final Actor[] actors;
  private final double slack;
  private double work;
  private double liveliest;
  private double lowest = Double.POSITIVE_INFINITY;
  private double ceiling = Double.POSITIVE_INFINITY;
  private int steps;

  Audit(Actor[] actors) {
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
    slack = SLACK * mass + UNSEEN * strain;
    reckon();
  }

  /**
   * Returns whether the next call of {@link #addWorkAndCheck} reads the energies from the actors' monitors.
   */
  boolean isDue() {
    return (steps + 1) % PERIOD == 0;
  }

  /**
   * Adds the work of one step. Returns the reason for failing the trial, or null if the energy is plausible.
   */
  @Nullable String fault(double stepWork) {
    work += stepWork;
    return ++steps % PERIOD == 0 ? reckon() : null;
  }

  private @Nullable String reckon() {
    double lively = 0;
    double height = 0;
    double stored = 0;
    for (var actor : actors) {
      lively += actor.lanes.monitor.livelyEnergy(actor.lane);
      height += actor.lanes.monitor.heightEnergy(actor.lane);
      stored = actor.addStored(stored);
    }
    double balance = lively + height + stored - (1 + MARGIN) * work;
    lowest = Math.min(lowest, balance);
    liveliest = Math.max(liveliest, lively);
    ceiling = Math.min(ceiling, balance + slack + MARGIN * lively + REBOUND * liveliest);
    return balance <= ceiling
        ? null
        : "it gained %s J more than its actuators gave; try a smaller step"
            .formatted(Numbers.format(balance - lowest, 3));
  }
}
