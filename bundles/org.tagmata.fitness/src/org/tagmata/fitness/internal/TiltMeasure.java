package org.tagmata.fitness.internal;

import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code tilt()}: the greatest angle by which the root leant from its rest pose, in
 * radians.
 */
public final class TiltMeasure implements Measure {
  private double leastCosine = 1;

  @Override
  public void start(TrialView trial) {
    observe(trial);
  }

  @Override
  public void observe(TrialView trial) {
    leastCosine = Math.min(leastCosine, trial.uprightness(0));
  }

  @Override
  public Interval range() {
    return new Interval(0, Math.PI);
  }

  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    // Rounding can take a cosine just below -1.
    return StrictMath.acos(Math.max(-1, leastCosine));
  }
}
