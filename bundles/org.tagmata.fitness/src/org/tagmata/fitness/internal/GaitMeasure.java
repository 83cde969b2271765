package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code gait()}: the speed in body lengths for each five seconds, or 0 if the creature
 * tumbles.
 */
public final class GaitMeasure implements Measure {
  private static final double SECONDS = 5;

  private final DistanceMeasure distance = new DistanceMeasure();
  private final TumblesMeasure tumbles;

  public GaitMeasure(Arguments arguments) {
    tumbles = new TumblesMeasure(arguments);
  }

  @Override
  public void start(TrialView trial) {
    distance.start(trial);
    tumbles.start(trial);
  }

  @Override
  public void observe(TrialView trial) {
    tumbles.observe(trial);
  }

  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    double lengths = distance.value(trial) / trial.anatomy().length();
    return tumbles.value(trial) > 0 ? 0 : lengths * SECONDS / trial.countedTime();
  }
}
