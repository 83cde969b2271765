package org.tagmata.core.internal.trial;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.physics.VectorEngine;

/**
 * Estimates how far one creature's trials have come, from how often they have asked whether to
 * stop. They ask once in each step of each batch. The consumer of the shares, which run from 0 to
 * 1, may throw to stop them.
 */
public final class TrialProgress implements BooleanSupplier, Evaluator.Progress {
  private final DoubleConsumer progress;
  private final double expected;
  private final AtomicLong asked = new AtomicLong();

  private TrialProgress(Conditions conditions, double batches, DoubleConsumer progress) {
    this.progress = progress;
    var rates =
        conditions.repeats().stream()
            .mapToDouble(each -> 1 / each.variant().step())
            .summaryStatistics();
    // A vector steps until the lane with the shortest step has ended.
    double stepsASecond =
        batches(conditions) < rates.getCount() ? rates.getMax() : rates.getAverage();
    expected = batches * seconds(conditions) * stepsASecond;
  }

  /** Follows all the variants that the conditions ask for. */
  public static TrialProgress ofVariants(Conditions conditions, DoubleConsumer progress) {
    return new TrialProgress(conditions, batches(conditions), progress);
  }

  /** Follows {@link Replay#record}, which runs the variants and then one of them again. */
  public static TrialProgress ofReplay(Conditions conditions, DoubleConsumer progress) {
    double before = conditions.draw().count() > 1 ? batches(conditions) : 0;
    return new TrialProgress(conditions, before + 1, progress);
  }

  /** Returns how long a trial lasts if nothing ends it early. */
  public static double seconds(Conditions conditions) {
    return conditions.freeze() + conditions.settle() + conditions.run();
  }

  /** Returns into how many batches {@link Trials#variants} cuts one creature's variants. */
  private static double batches(Conditions conditions) {
    var engine = conditions.engine().create(Engine.class);
    double together = engine instanceof VectorEngine ? Math.max(1, engine.batchGrain()) : 1;
    return Math.ceil(conditions.draw().count() / together);
  }

  @Override
  public boolean getAsBoolean() {
    return cancelled();
  }

  @Override
  public void finished(int trials) {}

  @Override
  public boolean cancelled() {
    progress.accept(Math.min(1, (double) asked.incrementAndGet() / expected));
    return false;
  }
}
