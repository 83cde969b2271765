package org.tagmata.fitness.internal;

import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code possession()}: the score in the contest for a cube of Sims (1994), "Evolving
 * 3D Morphology and Behavior by Competition". The scores of the two contestants add up to 2.
 */
public final class PossessionMeasure implements Measure {
  @Override
  public Interval range() {
    return new Interval(0, 2);
  }

  @Override
  public void check(Preview preview) {
    preview.requirePlace("opponent");
  }

  @Override
  public double value(TrialView trial) {
    var cube = trial.place("cube");
    double ownDistance = cube.minus(trial.centre()).length();
    double opponentDistance = cube.minus(trial.place("opponent")).length();
    return ownDistance + opponentDistance == 0
        ? 1
        : 1 + (opponentDistance - ownDistance) / (opponentDistance + ownDistance);
  }
}
