package @package@;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** How far the creature gets before it leans too far. Each trial gets a new instance. */
public final class @Class@ implements Measure {
  private static final int ROOT = 0;

  private final double leastUpright;
  private Vec3 start = Vec3.ZERO;

  /** The arguments are those that plugin.xml declares, checked and in SI units. */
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
    Vec3 way = trial.centre().minus(start);
    return StrictMath.hypot(way.x(), way.y());
  }
}
