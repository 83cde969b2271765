package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * How often the heaviest body turns over. It is judged from how it lay when scoring began, since an
 * evolved body may well walk on its back; and the root may be no more than a flipper.
 */
public final class Tumbles implements Measure {
  private final double leastCosine;
  private int part;
  private Vec3 up = Vec3.Z;
  private int count;

  public Tumbles(Arguments arguments) {
    leastCosine = StrictMath.cos(arguments.number("angle"));
  }

  @Override
  public void start(TrialView trial) {
    var bodies = trial.anatomy().bodies();
    var parts = trial.anatomy().parts();
    for (int i = 1; i < parts.size(); i++) {
      if (bodies.get(parts.get(i).body()).mass() > bodies.get(parts.get(part).body()).mass()) {
        part = i;
      }
    }
    up = up(trial);
  }

  @Override
  public void observe(TrialView trial) {
    var now = up(trial);
    if (now.dot(up) < leastCosine) {
      count++;
      up = now;
    }
  }

  @Override
  public double value(TrialView trial) {
    return count;
  }

  private Vec3 up(TrialView trial) {
    return trial.pose(part).rotation().inverse().rotate(Vec3.Z);
  }
}
