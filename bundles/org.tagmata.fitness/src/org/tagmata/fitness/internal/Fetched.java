package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code fetched()}: how often the creature has brought food to the nest. Each leg of the journey, out or back, counts a half, and the unfinished leg counts by the share that is done.
 */
public final class Fetched implements Measure {
  private int ways;
  private double wayLength;

  @Override
  public void start(TrialView trial) {
    wayLength = gap(trial);
  }

  @Override
  public void observe(TrialView trial) {
    int done = 2 * trial.deliveries() + (trial.carrying() ? 1 : 0);
    if (done > ways) {
      ways = done;
      wayLength = gap(trial);
    }
  }

  @Override
  public void check(Preview preview) {
    preview.requirePlace("food");
  }

  @Override
  public double value(TrialView trial) {
    double share = wayLength == 0 ? 0 : 1 - gap(trial) / wayLength;
    // Straying after a leg is complete must not score below stopping just short of its end.
    return (ways + Math.max(ways == 0 ? -1 : 0, share)) / 2;
  }

  private static double gap(TrialView trial) {
    return trial.distanceTo(trial.carrying() ? "nest" : "food", true);
  }
}
