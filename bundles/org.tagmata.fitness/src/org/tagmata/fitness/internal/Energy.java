package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** What the actuators spent while scoring. */
public final class Energy implements Measure {
  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    return trial.work();
  }
}
