package org.tagmata.fitness.internal;

import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code distance()}: the horizontal distance of the centre of mass from where scoring
 * began, in metres.
 */
public final class DistanceMeasure implements Measure {
  private Vec3 origin = Vec3.ZERO;

  @Override
  public void start(TrialView trial) {
    origin = trial.centre();
  }

  @Override
  public double value(TrialView trial) {
    return trial.centre().minus(origin).groundLength();
  }
}
