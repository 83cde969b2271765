package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** The measure {@code energy()}: the work that all actuators did during scoring, in joules. */
public final class EnergyMeasure implements Measure {
  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    return trial.work();
  }
}
