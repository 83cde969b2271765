package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code fetched()}: how often the creature has brought food to the nest. Each leg of
 * the journey, out or back, counts a half, and the unfinished leg counts by the share that is done.
 */
public final class FetchedMeasure implements Measure {
  private int completedLegs;
  private double legLength;

  @Override
  public void start(TrialView trial) {
    legLength = distanceToTarget(trial);
  }

  @Override
  public void observe(TrialView trial) {
    int done = 2 * trial.deliveries() + (trial.carrying() ? 1 : 0);
    if (done > completedLegs) {
      completedLegs = done;
      legLength = distanceToTarget(trial);
    }
  }

  @Override
  public void check(Preview preview) {
    preview.requirePlace("food");
  }

  @Override
  public double value(TrialView trial) {
    double share = legLength == 0 ? 0 : 1 - distanceToTarget(trial) / legLength;
    // Straying after a leg is complete must not score below stopping just short of its end.
    return (completedLegs + Math.max(completedLegs == 0 ? -1 : 0, share)) / 2;
  }

  private static double distanceToTarget(TrialView trial) {
    return trial.distanceTo(trial.carrying() ? "nest" : "food", true);
  }
}
