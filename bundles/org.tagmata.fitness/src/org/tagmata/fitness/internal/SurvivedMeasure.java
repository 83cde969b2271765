package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** The measure {@code survived()}: the scored time until the trial ended, in seconds. */
public final class SurvivedMeasure implements Measure {
  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    return trial.time();
  }
}
