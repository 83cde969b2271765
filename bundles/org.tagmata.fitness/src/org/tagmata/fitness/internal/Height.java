package org.tagmata.fitness.internal;

import java.util.function.ToDoubleFunction;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** The greatest height of one point of the creature. */
public final class Height implements Measure {
  private final ToDoubleFunction<TrialView> height;
  private double greatest;

  public Height(Arguments arguments) {
    height =
        switch (arguments.text("of")) {
          case "lowest" -> TrialView::lowest;
          case "highest" -> TrialView::highest;
          default -> trial -> trial.centre(2);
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
