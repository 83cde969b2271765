package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.trial.measure.TimeStatistic;

/**
 * The measure {@code fell()}: 1 if the root ever tilted beyond a limit, even if it got up again,
 * and otherwise 0. It is {@code tilt() > limit}.
 */
public final class FellMeasure extends DefinedMeasure {
  private final double limit;

  public FellMeasure(Arguments arguments) {
    super(TimeStatistic.LEAST.over(TiltMeasure.UPRIGHT));
    limit = arguments.number("tilt");
  }

  @Override
  double valueOf(double[] values) {
    return TiltMeasure.angleOf(values[0]) > limit ? 1 : 0;
  }

  @Override
  public Interval range() {
    return new Interval(0, 1);
  }

  @Override
  public boolean needsWholeTrial() {
    return true;
  }
}
