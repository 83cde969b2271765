package @package@;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * Measures how far the creature gets before it leans too far, in metres. Each trial gets a new
 * instance, so the fields can hold what has been seen so far.
 */
public final class @Class@ implements Measure {
  /** The index of the creature's root part. */
  private static final int ROOT = 0;

  /** The cosine of the greatest tilt that is allowed. */
  private final double leastUpright;

  private Vec3 start = Vec3.ZERO;

  /** Receives the arguments that plugin.xml declares, checked and in SI units. */
  public @Class@(Arguments arguments) {
    // StrictMath gives the same bits on every machine, so runs can be repeated.
    leastUpright = StrictMath.cos(arguments.number("lean"));
  }

  @Override
  public void start(TrialView trial) {
    start = trial.centre();
  }

  @Override
  public void observe(TrialView trial) {
    if (trial.uprightness(ROOT) < leastUpright) {
      trial.end();
    }
  }

  @Override
  public double value(TrialView trial) {
    Vec3 moved = trial.centre().minus(start);
    return StrictMath.hypot(moved.x(), moved.y());
  }
}
