package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code tumbles()}: how often the heaviest rigid body turns over. A tumble is judged
 * from how that body lay when scoring began or at its last tumble, since an evolved creature may
 * well walk on its back. The root is not used, because it may be no more than a flipper.
 */
public final class TumblesMeasure implements Measure {
  private final double leastCosine;
  private int heaviestPart;
  private final double[] referenceUp = new double[3];
  private int count;

  public TumblesMeasure(Arguments arguments) {
    leastCosine = StrictMath.cos(arguments.number("angle"));
  }

  @Override
  public void start(TrialView trial) {
    var bodies = trial.anatomy().bodies();
    var parts = trial.anatomy().parts();
    for (int i = 1; i < parts.size(); i++) {
      if (bodies.get(parts.get(i).body()).mass()
          > bodies.get(parts.get(heaviestPart).body()).mass()) {
        heaviestPart = i;
      }
    }
    resetReference(trial);
  }

  @Override
  public void observe(TrialView trial) {
    double cosine =
        trial.up(heaviestPart, 0) * referenceUp[0]
            + trial.up(heaviestPart, 1) * referenceUp[1]
            + trial.up(heaviestPart, 2) * referenceUp[2];
    if (cosine < leastCosine) {
      count++;
      resetReference(trial);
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

  private void resetReference(TrialView trial) {
    for (int i = 0; i < referenceUp.length; i++) {
      referenceUp[i] = trial.up(heaviestPart, i);
    }
  }
}
