package org.tagmata.fitness.internal;

import java.util.Arrays;
import org.tagmata.compiler.brain.SensorSignal;
import org.tagmata.compiler.measure.StateExpression;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;
import org.tagmata.model.value.Dimension;

/**
 * A built-in measure that is arithmetic over statistics of expressions, as a script could write it.
 */
abstract class DefinedMeasure implements Measure {
  static final StateExpression CENTRE_X =
      StateExpression.of(SensorSignal.CENTRE, "x", Dimension.LENGTH);

  private final Measure[] statistics;

  DefinedMeasure(Measure... statistics) {
    this.statistics = statistics;
  }

  /** Returns the measure's value from those of its statistics, in their order. */
  abstract double valueOf(double[] values);

  @Override
  public final void start(TrialView trial) {
    for (var statistic : statistics) {
      statistic.start(trial);
    }
  }

  @Override
  public final void observe(TrialView trial) {
    for (var statistic : statistics) {
      statistic.observe(trial);
    }
  }

  @Override
  public final double value(TrialView trial) {
    return valueOf(Arrays.stream(statistics).mapToDouble(each -> each.value(trial)).toArray());
  }
}
