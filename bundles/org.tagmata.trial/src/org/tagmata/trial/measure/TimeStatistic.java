package org.tagmata.trial.measure;

import java.util.Arrays;
import java.util.Optional;
import org.tagmata.compiler.measure.StateExpression;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.model.value.Dimension;

/**
 * The ways to sum up an expression's values over the scored time of a trial. Each is a measure of
 * the catalog.
 */
public enum TimeStatistic {
  FIRST("first"),
  LAST("last"),
  LEAST("least"),
  GREATEST("greatest"),
  MEAN("mean"),
  INTEGRAL("integral"),
  TIME_WHILE("timeWhile");

  /** The parameter of each of these measures that holds the expression. */
  static final String PARAMETER = "of";

  private final String word;

  TimeStatistic(String word) {
    this.word = word;
  }

  /** Returns the statistic that a measure's word stands for, or empty for any other measure. */
  static Optional<TimeStatistic> of(Arguments measure) {
    return Arrays.stream(values())
        .filter(each -> each.word.equals(measure.word().name()))
        .findAny();
  }

  /**
   * Returns the dimension of a measure's value if the measure is a statistic of a compiled
   * expression.
   */
  public static Optional<Dimension> dimensionOf(Arguments measure) {
    if (!(measure.asMap().get(PARAMETER) instanceof StateExpression expression)) {
      return Optional.empty();
    }
    return of(measure)
        .map(
            statistic ->
                statistic == TIME_WHILE
                    ? Dimension.TIME
                    : statistic == INTEGRAL
                        ? expression.dimension().times(Dimension.TIME)
                        : expression.dimension());
  }

  /** Returns a measure of this statistic for one trial. */
  public Measure over(StateExpression expression) {
    return new StatisticMeasure(this, expression);
  }
}
