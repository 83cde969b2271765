package org.tagmata.core.internal.trial;

import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;

/**
 * Notices energy from nowhere. The energy of a world less the work of its actuators can only fall,
 * so any rise from its lowest value so far is the solver's gift. Losses earn next to no credit.
 */
final class Audit {
  /** In J/kg: a rise that an honest solver's corrections stay below. It would lift by 10 cm. */
  private static final double SLACK = 1;

  /** The share by which work and the energy of motion may be misjudged. */
  private static final double MARGIN = 0.25;

  /**
   * The share of the greatest energy of motion that may return, as a hard landing is lifted out of
   * the ground.
   */
  private static final double REBOUND = 0.1;

  /**
   * The share of what soft muscles hold when contracted that may be misjudged, since their meshes
   * run ahead of the bones.
   */
  private static final double UNSEEN = 0.03;

  /** Steps from one reckoning to the next. Work is counted at each. */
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

  /** Returns whether the next call of {@link #fault} reads the energies of the monitors. */
  boolean isDue() {
    return (steps + 1) % PERIOD == 0;
  }

  /** Takes the work of one step, and says what is wrong, or null. */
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
