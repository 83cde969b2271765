package org.tagmata.fitness.internal;

import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code displacement()}: the straight distance that the centre of mass has moved in
 * three dimensions, in metres.
 */
public final class DisplacementMeasure implements Measure {
  private Vec3 start = Vec3.ZERO;

  @Override
  public void start(TrialView trial) {
    start = trial.centre();
  }

  @Override
  public double value(TrialView trial) {
    return trial.centre().minus(start).length();
  }
}
