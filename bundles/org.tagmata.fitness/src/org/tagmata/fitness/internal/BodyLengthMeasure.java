package org.tagmata.fitness.internal;

import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code bodyLength()}: the greater of the body's extents along x and y at rest, in
 * metres.
 */
public final class BodyLengthMeasure implements Measure {
  @Override
  public double value(TrialView trial) {
    return trial.anatomy().length();
  }
}
