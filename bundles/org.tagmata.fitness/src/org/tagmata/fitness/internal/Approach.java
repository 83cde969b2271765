package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** The mean speed towards a place, until the creature is there. */
public final class Approach implements Measure {
  private final String place;
  private final double within;
  private double atStart;
  private double speed;
  private boolean arrived;

  public Approach(Arguments arguments) {
    place = arguments.text("to");
    within = arguments.number("within");
  }

  @Override
  public void start(TrialView trial) {
    atStart = gap(trial);
    arrived = atStart <= within;
  }

  @Override
  public void observe(TrialView trial) {
    if (!arrived) {
      double gap = gap(trial);
      speed = (atStart - gap) / trial.time();
      arrived = gap <= within;
    }
  }

  @Override
  public double value(TrialView trial) {
    return speed;
  }

  boolean hasArrived() {
    return arrived;
  }

  /** A walker need only get under a light, but a swimmer must get to it. */
  private double gap(TrialView trial) {
    return trial.distanceTo(place, trial.landscape().ground());
  }
}
