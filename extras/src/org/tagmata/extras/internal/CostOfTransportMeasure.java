package org.tagmata.extras.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code costOfTransport()}: the actuators' work divided by weight times distance. This
 * is the specific resistance of Gabrielli and von Kármán (1950).
 */
public final class CostOfTransportMeasure implements Measure {
  /**
   * The gravity to assume in a weightless world, in m/s². A swimmer's weight is by custom its
   * weight on land.
   */
  private static final double STANDARD_GRAVITY = 9.80665;

  private final double minDistance;
  private Vec3 start = Vec3.ZERO;

  public CostOfTransportMeasure(Arguments arguments) {
    minDistance = arguments.number("least");
  }

  @Override
  public void start(TrialView trial) {
    start = trial.centre();
  }

  @Override
  public double value(TrialView trial) {
    double gravity = trial.landscape().gravity().length();
    var displacement = trial.centre().minus(start);
    // Falling does not count as transport, but rising through water does.
    double distance =
        gravity > 0 ? StrictMath.hypot(displacement.x(), displacement.y()) : displacement.length();
    double weight = trial.anatomy().mass() * (gravity > 0 ? gravity : STANDARD_GRAVITY);
    return trial.work() / (weight * Math.max(distance, minDistance));
  }
}
