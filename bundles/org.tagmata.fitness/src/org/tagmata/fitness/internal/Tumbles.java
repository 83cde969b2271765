package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code tumbles()}: how often the heaviest rigid body turns over. A tumble is judged from how that body lay when scoring began or at its last tumble, since an evolved creature may well walk on its back. The root is not used, because it may be no more than a flipper.
 */
public final class Tumbles implements Measure {
  private final double leastCosine;
  private int part;
  private final double[] up = new double[3];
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
    lie(trial);
  }

  @Override
  public void observe(TrialView trial) {
    double cosine =
        trial.up(part, 0) * up[0] + trial.up(part, 1) * up[1] + trial.up(part, 2) * up[2];
    if (cosine < leastCosine) {
      count++;
      lie(trial);
    }
  }

  @Override
  public boolean needsWholeTrial() {
    return true;
  }

  @Override
  public double value(TrialView trial) {
    return count;
  }

  private void lie(TrialView trial) {
    for (int i = 0; i < up.length; i++) {
      up[i] = trial.up(part, i);
    }
  }
}
