package org.tagmata.fitness.internal;

import java.util.function.ToDoubleFunction;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code crawl()}: the greatest distance along x before the creature first rises above
 * a ceiling, in metres. It lets the trial go on after that, so that recording it changes no other
 * measure.
 */
public final class CrawlMeasure implements Measure {
  private final GreatestXMeasure greatestX = new GreatestXMeasure();
  private final double ceiling;
  private final ToDoubleFunction<TrialView> topHeight;
  private boolean passedCeiling;

  public CrawlMeasure(Arguments arguments) {
    ceiling = arguments.number("ceiling");
    topHeight =
        arguments.text("over").equals("terrain")
            ? TrialView::highestOverGround
            : TrialView::highest;
  }

  @Override
  public void start(TrialView trial) {
    greatestX.start(trial);
  }

  @Override
  public void observe(TrialView trial) {
    passedCeiling = passedCeiling || topHeight.applyAsDouble(trial) > ceiling;
    if (!passedCeiling) {
      greatestX.observe(trial);
    }
  }

  @Override
  public double value(TrialView trial) {
    return greatestX.value(trial);
  }
}
