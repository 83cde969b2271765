package org.tagmata.fitness.internal;

import org.tagmata.compiler.brain.SensorSignal;
import org.tagmata.compiler.measure.StateExpression;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.model.value.Dimension;
import org.tagmata.trial.measure.TimeStatistic;

/**
 * The measure {@code height()}: the greatest height that the creature's lowest point, centre of
 * mass or highest point reached, in metres. It is {@code greatest(lowest.height)} or the like.
 */
public final class HeightMeasure extends DefinedMeasure {
  public HeightMeasure(Arguments arguments) {
    super(greatestHeight(arguments.text("of"), arguments));
  }

  /**
   * Returns the measure of a point's greatest height, over the terrain or over height 0 as the
   * argument {@code over} says.
   *
   * @param point {@code lowest}, {@code highest}, or any other name for the centre of mass
   */
  private static Measure greatestHeight(String point, Arguments arguments) {
    var signal =
        switch (point) {
          case "lowest" -> SensorSignal.LOWEST;
          case "highest" -> SensorSignal.HIGHEST;
          default -> SensorSignal.CENTRE;
        };
    var component = arguments.text("over").equals("terrain") ? "height" : "z";
    return TimeStatistic.GREATEST.over(StateExpression.of(signal, component, Dimension.LENGTH));
  }

  @Override
  double valueOf(double[] values) {
    return values[0];
  }
}
