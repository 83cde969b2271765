package org.tagmata.trial.measure;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.measure.StateExpression;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * A measure that is a {@link TimeStatistic} of an expression. It samples the expression when
 * scoring starts and after each step; an integral takes each step at its final value. Where the
 * expression has several numbers, the least and the greatest are those of all, a condition holds if
 * any does, and the other statistics take their mean.
 */
public final class StatisticMeasure implements Measure {
  private final TimeStatistic statistic;
  private final StateExpression expression;
  private @Nullable StateReader reader;
  private double value;

  /** Creates the measure that a script calls. */
  public StatisticMeasure(Arguments arguments) {
    this(
        TimeStatistic.of(arguments).orElseThrow(),
        arguments.get(TimeStatistic.PARAMETER, StateExpression.class));
  }

  StatisticMeasure(TimeStatistic statistic, StateExpression expression) {
    this.statistic = statistic;
    this.expression = expression;
  }

  /** Returns true, because a script may use any expression as a cost. */
  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public void start(TrialView trial) {
    reader = ((StateSource) trial).reader(expression);
    value =
        switch (statistic) {
          case FIRST -> reader.mean();
          case LEAST, GREATEST -> extreme(reader.get(0));
          case LAST, MEAN, INTEGRAL, TIME_WHILE -> 0;
        };
  }

  @Override
  public void observe(TrialView trial) {
    value =
        switch (statistic) {
          case FIRST, LAST -> value;
          case LEAST, GREATEST -> extreme(value);
          case MEAN, INTEGRAL -> value + reader().mean();
          case TIME_WHILE -> reader().holds() ? value + 1 : value;
        };
  }

  @Override
  public double value(TrialView trial) {
    return switch (statistic) {
      case FIRST, LEAST, GREATEST -> value;
      case LAST -> reader().mean();
      case MEAN -> value / Math.round(trial.time() / trial.step());
      case INTEGRAL, TIME_WHILE -> value * trial.step();
    };
  }

  private double extreme(double soFar) {
    var numbers = reader();
    double extreme = soFar;
    for (int i = 0; i < numbers.count(); i++) {
      extreme =
          statistic == TimeStatistic.LEAST
              ? Math.min(extreme, numbers.get(i))
              : Math.max(extreme, numbers.get(i));
    }
    return extreme;
  }

  private StateReader reader() {
    return Objects.requireNonNull(reader, "the trial has not started");
  }
}
