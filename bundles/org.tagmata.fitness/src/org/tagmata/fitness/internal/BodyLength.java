package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** One body length. */
public final class BodyLength implements Measure {
  @Override
  public double value(TrialView trial) {
    return trial.anatomy().length();
  }
}
