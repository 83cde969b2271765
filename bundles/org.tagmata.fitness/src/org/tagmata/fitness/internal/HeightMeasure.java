package org.tagmata.fitness.internal;

import java.util.function.ToDoubleFunction;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code height()}: the greatest height that the creature's lowest point, centre of
 * mass or highest point reached, in metres.
 */
public final class HeightMeasure implements Measure {
  private final ToDoubleFunction<TrialView> height;
  private double greatest;

  public HeightMeasure(Arguments arguments) {
    height = heightFunction(arguments.text("of"), arguments);
  }

  /**
   * Returns the function that reads a point's height, over the terrain or over height 0 as the
   * argument {@code over} says.
   *
   * @param point {@code lowest}, {@code highest}, or any other name for the centre of mass
   */
  static ToDoubleFunction<TrialView> heightFunction(String point, Arguments arguments) {
    boolean terrain = arguments.text("over").equals("terrain");
    return switch (point) {
      case "lowest" -> terrain ? TrialView::lowestOverGround : TrialView::lowest;
      case "highest" -> terrain ? TrialView::highestOverGround : TrialView::highest;
      default -> terrain ? TrialView::centreOverGround : trial -> trial.centre(2);
    };
  }

  @Override
  public void start(TrialView trial) {
    greatest = height.applyAsDouble(trial);
  }

  @Override
  public void observe(TrialView trial) {
    greatest = Math.max(greatest, height.applyAsDouble(trial));
  }

  @Override
  public double value(TrialView trial) {
    return greatest;
  }
}
