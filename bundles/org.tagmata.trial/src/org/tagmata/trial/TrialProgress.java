package org.tagmata.trial;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.tagmata.core.engine.Engine;
import org.tagmata.physics.vector.VectorEngine;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Estimates the progress of one creature's trials by counting how often they poll for cancellation,
 * which they do once in each step of each batch. It reports fractions from 0 to 1 to a consumer,
 * which may throw to stop the trials.
 */
public final class TrialProgress implements BooleanSupplier, TrialEvaluator.EvaluationProgress {
  private final DoubleConsumer progress;
  private final double expectedPolls;
  private final AtomicLong polls = new AtomicLong();

  private TrialProgress(TrialConditions conditions, double batches, DoubleConsumer progress) {
    this.progress = progress;
    var rates =
        conditions.eachVariant().stream()
            .mapToDouble(each -> 1 / each.variant().step())
            .summaryStatistics();
    // A vector steps until the lane with the shortest step has ended.
    double stepsPerSecond =
        batches(conditions) < rates.getCount() ? rates.getMax() : rates.getAverage();
    expectedPolls = batches * seconds(conditions) * stepsPerSecond;
  }

  /** Creates an estimator for running all the variants that the conditions select. */
  public static TrialProgress ofVariants(TrialConditions conditions, DoubleConsumer progress) {
    return new TrialProgress(conditions, batches(conditions), progress);
  }

  /**
   * Creates an estimator for {@link TrialReplay#record}, which runs all variants and then one of
   * them again.
   */
  public static TrialProgress ofReplay(TrialConditions conditions, DoubleConsumer progress) {
    double before = conditions.selection().count() > 1 ? batches(conditions) : 0;
    return new TrialProgress(conditions, before + 1, progress);
  }

  /** Returns the seconds that a trial lasts if nothing ends it early. */
  public static double seconds(TrialConditions conditions) {
    return conditions.freeze() + conditions.settle() + conditions.run();
  }

  /**
   * Returns the number of batches into which {@link TrialRunner#runVariants} splits one creature's
   * variants.
   */
  private static double batches(TrialConditions conditions) {
    var engine = conditions.engine().create(Engine.class);
    double together = engine instanceof VectorEngine ? Math.max(1, engine.batchGrain()) : 1;
    return Math.ceil(conditions.selection().count() / together);
  }

  @Override
  public boolean getAsBoolean() {
    return cancelled();
  }

  @Override
  public void finished(int trials) {}

  @Override
  public boolean cancelled() {
    progress.accept(Math.min(1, (double) polls.incrementAndGet() / expectedPolls));
    return false;
  }
}
