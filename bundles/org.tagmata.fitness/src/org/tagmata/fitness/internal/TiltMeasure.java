package org.tagmata.fitness.internal;

import org.tagmata.compiler.brain.SensorSignal;
import org.tagmata.compiler.measure.StateExpression;
import org.tagmata.core.math.Interval;
import org.tagmata.model.value.Dimension;
import org.tagmata.trial.measure.TimeStatistic;

/**
 * The measure {@code tilt()}: the greatest angle by which the root leant from its rest pose, in
 * radians. It is the arc cosine of {@code least(upright)}.
 */
public final class TiltMeasure extends DefinedMeasure {
  static final StateExpression UPRIGHT =
      StateExpression.of(SensorSignal.UPRIGHT, "", Dimension.PLAIN);

  public TiltMeasure() {
    super(TimeStatistic.LEAST.over(UPRIGHT));
  }

  static double angleOf(double cosine) {
    // Rounding can take a cosine just beyond 1 or -1.
    return StrictMath.acos(Math.max(-1, Math.min(1, cosine)));
  }

  @Override
  double valueOf(double[] values) {
    return angleOf(values[0]);
  }

  @Override
  public Interval range() {
    return new Interval(0, Math.PI);
  }

  @Override
  public boolean needsWholeTrial() {
    return true;
  }
}
