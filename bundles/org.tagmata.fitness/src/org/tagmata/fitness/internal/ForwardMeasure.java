package org.tagmata.fitness.internal;

import org.tagmata.trial.measure.TimeStatistic;

/**
 * The measure {@code forward()}: the signed distance that the centre of mass has moved along x, in
 * metres. It is {@code last(centre.x) - first(centre.x)}.
 */
public final class ForwardMeasure extends DefinedMeasure {
  public ForwardMeasure() {
    super(TimeStatistic.LAST.over(CENTRE_X), TimeStatistic.FIRST.over(CENTRE_X));
  }

  @Override
  double valueOf(double[] values) {
    return values[0] - values[1];
  }
}
