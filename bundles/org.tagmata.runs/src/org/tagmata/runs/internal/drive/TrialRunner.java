package org.tagmata.runs.internal.drive;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.IdleTrials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Genotype;

/**
 * Runs trials on an evaluator and counts their physics steps. Once it is cancelled, it throws {@link CancellationException}.
 */
final class TrialRunner implements Evaluator.Progress {
  private final Evaluator evaluator;
  private final BooleanSupplier cancelled;
  private long steps;

  TrialRunner(Evaluator evaluator, BooleanSupplier cancelled) {
    this.evaluator = evaluator;
    this.cancelled = cancelled;
  }

  /**
   * Runs the variants that the conditions ask for, and returns the results in the order of the genotypes.
   */
  List<VariantResults> run(List<Genotype> genotypes, Conditions conditions) {
    if (cancelled()) {
      throw new CancellationException();
    }
    var results = evaluator.variants(genotypes, conditions, this);
    steps += results.stream().mapToLong(VariantResults::steps).sum();
    return results;
  }

  VariantResults run(Genotype genotype, Conditions conditions) {
    return run(List.of(genotype), conditions).get(0);
  }

  VariantResults runIdle(Genotype genotype, Conditions conditions) {
    var results = IdleTrials.run(genotype, conditions, cancelled);
    steps += results.steps();
    return results;
  }

  long steps() {
    return steps;
  }

  @Override
  public void finished(int trials) {}

  @Override
  public boolean cancelled() {
    return cancelled.getAsBoolean();
  }
}
