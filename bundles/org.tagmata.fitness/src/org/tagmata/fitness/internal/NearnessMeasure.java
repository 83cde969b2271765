package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code nearness()}: how much nearer to a place the creature ends than it began,
 * horizontally and in metres. It is 0 for standing still, and at most the distance at the start.
 */
public final class NearnessMeasure implements Measure {
  private final String place;
  private double distanceAtStart;

  public NearnessMeasure(Arguments arguments) {
    place = arguments.text("to");
  }

  @Override
  public void start(TrialView trial) {
    distanceAtStart = distanceToPlace(trial);
  }

  @Override
  public void check(Preview preview) {
    preview.requirePlace(place);
  }

  @Override
  public double value(TrialView trial) {
    return distanceAtStart - distanceToPlace(trial);
  }

  private double distanceToPlace(TrialView trial) {
    return trial.place(place).minus(trial.centre()).groundLength();
  }
}
