package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code forward()}: the signed distance that the centre of mass has moved along x, in
 * metres.
 */
public final class ForwardMeasure implements Measure {
  private double origin;

  @Override
  public void start(TrialView trial) {
    origin = trial.centre().x();
  }

  @Override
  public double value(TrialView trial) {
    return trial.centre().x() - origin;
  }
}
