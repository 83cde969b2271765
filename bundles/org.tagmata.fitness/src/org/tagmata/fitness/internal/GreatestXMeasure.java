package org.tagmata.fitness.internal;

import org.tagmata.trial.measure.TimeStatistic;

/**
 * The measure {@code greatestX()}: the furthest that the centre of mass got along x at any step, in
 * metres. It is {@code greatest(centre.x) - first(centre.x)}.
 */
public final class GreatestXMeasure extends DefinedMeasure {
  public GreatestXMeasure() {
    super(TimeStatistic.GREATEST.over(CENTRE_X), TimeStatistic.FIRST.over(CENTRE_X));
  }

  @Override
  double valueOf(double[] values) {
    return values[0] - values[1];
  }
}
