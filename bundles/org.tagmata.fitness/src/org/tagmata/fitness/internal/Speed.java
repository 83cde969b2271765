package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** Distance over time. The length of the path would reward shaking on the spot. */
public final class Speed implements Measure {
  private final Distance distance = new Distance();

  @Override
  public void start(TrialView trial) {
    distance.start(trial);
  }

  @Override
  public double value(TrialView trial) {
    return trial.time() > 0 ? distance.value(trial) / trial.countedTime() : 0;
  }
}
