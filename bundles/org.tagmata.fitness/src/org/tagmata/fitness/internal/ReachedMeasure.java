package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code reached()}: 1 if the creature ever came to a place, even if it left again, and
 * otherwise 0.
 */
public final class ReachedMeasure implements Measure {
  private final ApproachMeasure approach;

  public ReachedMeasure(Arguments arguments) {
    approach = new ApproachMeasure(arguments);
  }

  @Override
  public void start(TrialView trial) {
    approach.start(trial);
  }

  @Override
  public void observe(TrialView trial) {
    approach.observe(trial);
  }

  @Override
  public Interval range() {
    return new Interval(0, 1);
  }

  @Override
  public void check(Preview preview) {
    approach.check(preview);
  }

  @Override
  public double value(TrialView trial) {
    return approach.hasArrived() ? 1 : 0;
  }
}
