package org.tagmata.extras.internal;

import java.util.stream.DoubleStream;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code gaitRegularity()}: the autocorrelation of the body's motion one stride apart,
 * after Moe-Nilssen and Helbostad (2004). They use the trunk's acceleration; this uses speeds,
 * which simulated impacts disturb less. The horizontal speed has no heading, so walking in a curve
 * is as regular as walking straight.
 */
public final class GaitRegularityMeasure implements Measure {
  /**
   * The time between samples in seconds. It is fixed so that a smaller physics step does not cost
   * more.
   */
  private static final double SAMPLE_PERIOD = 0.01;

  private final double longestStride;
  private final DoubleStream.Builder horizontalSpeeds = DoubleStream.builder();
  private final DoubleStream.Builder verticalSpeeds = DoubleStream.builder();
  private long steps;

  public GaitRegularityMeasure(Arguments arguments) {
    longestStride = arguments.number("longest");
  }

  @Override
  public void observe(TrialView trial) {
    if (steps++ % stepsPerSample(trial) == 0) {
      var velocity = trial.velocity();
      horizontalSpeeds.add(StrictMath.hypot(velocity.x(), velocity.y()));
      verticalSpeeds.add(velocity.z());
    }
  }

  @Override
  public double value(TrialView trial) {
    int maxLag = (int) (longestStride / (stepsPerSample(trial) * trial.step()));
    return Autocorrelation.highestPeak(
        maxLag, horizontalSpeeds.build().toArray(), verticalSpeeds.build().toArray());
  }

  private static long stepsPerSample(TrialView trial) {
    return Math.max(1, Math.round(SAMPLE_PERIOD / trial.step()));
  }
}
