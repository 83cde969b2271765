package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code ascent()}: how much the terrain under the creature has risen, in metres. It
 * reads the terrain and not the body, so that rearing and jumping earn nothing.
 */
public final class AscentMeasure implements Measure {
  private double heightAtStart;

  @Override
  public void start(TrialView trial) {
    heightAtStart = trial.landscape().heightAt(trial.centre());
  }

  @Override
  public void check(Preview preview) {
    if (preview.landscape().obstacles().isEmpty()) {
      preview.warn("it is always 0 on this terrain; try 'on slope()' or 'on steps()'");
    }
  }

  @Override
  public double value(TrialView trial) {
    return trial.landscape().heightAt(trial.centre()) - heightAtStart;
  }
}
