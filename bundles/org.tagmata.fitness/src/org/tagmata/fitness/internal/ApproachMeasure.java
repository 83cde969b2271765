package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code approach()}: the mean speed towards a place until the creature arrives there,
 * in m/s.
 */
public final class ApproachMeasure implements Measure {
  private final String place;
  private final double arrivalRadius;
  private double distanceAtStart;
  private double gained;
  private double seconds;
  private boolean arrived;

  public ApproachMeasure(Arguments arguments) {
    place = arguments.text("to");
    arrivalRadius = arguments.number("within");
  }

  @Override
  public void start(TrialView trial) {
    distanceAtStart = distanceToPlace(trial);
    arrived = distanceAtStart <= arrivalRadius;
  }

  @Override
  public void observe(TrialView trial) {
    if (!arrived) {
      double distance = distanceToPlace(trial);
      gained = distanceAtStart - distance;
      seconds = trial.time();
      arrived = distance <= arrivalRadius;
    }
  }

  @Override
  public void check(Preview preview) {
    preview.requirePlace(place);
  }

  @Override
  public double value(TrialView trial) {
    return seconds == 0 ? 0 : gained / (arrived ? seconds : trial.countedTime());
  }

  boolean hasArrived() {
    return arrived;
  }

  /**
   * Measures horizontally if there is ground, since a walker need only get under a light. A swimmer
   * must get to it.
   */
  private double distanceToPlace(TrialView trial) {
    return trial.distanceTo(place, trial.landscape().ground());
  }
}
