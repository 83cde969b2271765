package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * What the actuators spent while scoring. One that is stopped for lagging would have gone on
 * spending.
 */
public final class Energy implements Measure {
  @Override
  public double value(TrialView trial) {
    return trial.lagged() ? trial.work() * (trial.countedTime() / trial.time()) : trial.work();
  }
}
