package org.tagmata.fitness.internal;

import java.util.function.ToDoubleFunction;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code crawl()}: the greatest distance along x before the creature first rises above a ceiling, in metres. It lets the trial go on after that, so that recording it changes no other measure.
 */
public final class Crawl implements Measure {
  private final GreatestX reached = new GreatestX();
  private final double ceiling;
  private final ToDoubleFunction<TrialView> top;
  private boolean rose;

  public Crawl(Arguments arguments) {
    ceiling = arguments.number("ceiling");
    top = Height.of("highest", arguments);
  }

  @Override
  public void start(TrialView trial) {
    reached.start(trial);
  }

  @Override
  public void observe(TrialView trial) {
    rose = rose || top.applyAsDouble(trial) > ceiling;
    if (!rose) {
      reached.observe(trial);
    }
  }

  @Override
  public double value(TrialView trial) {
    return reached.value(trial);
  }
}
