package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code speed()}: the horizontal distance from the start, divided by the time, in m/s.
 * It does not use the length of the path, which would reward shaking on the spot.
 */
public final class SpeedMeasure implements Measure {
  private final DistanceMeasure distance = new DistanceMeasure();

  @Override
  public void start(TrialView trial) {
    distance.start(trial);
  }

  @Override
  public double value(TrialView trial) {
    return trial.time() > 0 ? distance.value(trial) / trial.countedTime() : 0;
  }
}
