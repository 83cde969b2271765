package org.tagmata.extras.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** The measure {@code uprightness()}: the cosine of the root's tilt, averaged over time. */
public final class UprightnessMeasure implements Measure {
  private double sum;
  private int steps;

  @Override
  public void observe(TrialView trial) {
    sum += trial.uprightness(0);
    steps++;
  }

  @Override
  public double value(TrialView trial) {
    return steps == 0 ? trial.uprightness(0) : sum / steps;
  }
}
