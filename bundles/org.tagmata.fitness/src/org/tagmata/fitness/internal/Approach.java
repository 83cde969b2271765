package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code approach()}: the mean speed towards a place until the creature arrives there, in m/s.
 */
public final class Approach implements Measure {
  private final String place;
  private final double within;
  private double atStart;
  private double gained;
  private double seconds;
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
      gained = atStart - gap;
      seconds = trial.time();
      arrived = gap <= within;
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
   * Measures horizontally if there is ground, since a walker need only get under a light. A swimmer must get to it.
   */
  private double gap(TrialView trial) {
    return trial.distanceTo(place, trial.landscape().ground());
  }
}
