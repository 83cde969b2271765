package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code greatestX()}: the furthest that the centre of mass got along x at any step, in
 * metres.
 */
public final class GreatestXMeasure implements Measure {
  private double origin;
  private double greatest;

  @Override
  public void start(TrialView trial) {
    origin = trial.centre(0);
  }

  @Override
  public void observe(TrialView trial) {
    greatest = Math.max(greatest, trial.centre(0) - origin);
  }

  @Override
  public double value(TrialView trial) {
    return greatest;
  }
}
