package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code nearness()}: how much nearer to a place the creature ends than it began, horizontally and in metres. It is 0 for standing still, and at most the distance at the start.
 */
public final class Nearness implements Measure {
  private final String place;
  private double atStart;

  public Nearness(Arguments arguments) {
    place = arguments.text("to");
  }

  @Override
  public void start(TrialView trial) {
    atStart = gap(trial);
  }

  @Override
  public void check(Preview preview) {
    preview.requirePlace(place);
  }

  @Override
  public double value(TrialView trial) {
    return atStart - gap(trial);
  }

  private double gap(TrialView trial) {
    return trial.place(place).minus(trial.centre()).groundLength();
  }
}
