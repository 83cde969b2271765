package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code fell()}: 1 if the root ever tilted beyond a limit, even if it got up again,
 * and otherwise 0.
 */
public final class FellMeasure implements Measure {
  private final TiltMeasure tilt = new TiltMeasure();
  private final double limit;

  public FellMeasure(Arguments arguments) {
    limit = arguments.number("tilt");
  }

  @Override
  public void start(TrialView trial) {
    tilt.start(trial);
  }

  @Override
  public void observe(TrialView trial) {
    tilt.observe(trial);
  }

  @Override
  public Interval range() {
    return new Interval(0, 1);
  }

  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    return tilt.value(trial) > limit ? 1 : 0;
  }
}
