package org.tagmata.runs.driver;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.tagmata.core.search.Genotype;
import org.tagmata.trial.IdleTrials;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Runs trials on an evaluator and counts their physics steps. Once it is cancelled, it throws
 * {@link CancellationException}.
 */
final class CancellableTrialRunner implements TrialEvaluator.EvaluationProgress {
  private final TrialEvaluator evaluator;
  private final BooleanSupplier cancelled;
  private long steps;

  CancellableTrialRunner(TrialEvaluator evaluator, BooleanSupplier cancelled) {
    this.evaluator = evaluator;
    this.cancelled = cancelled;
  }

  /**
   * Runs the variants that the conditions ask for, and returns the results in the order of the
   * genotypes.
   */
  List<VariantResults> run(List<Genotype> genotypes, TrialConditions conditions) {
    if (cancelled()) {
      throw new CancellationException();
    }
    var results = evaluator.evaluateVariants(genotypes, conditions, this);
    steps += results.stream().mapToLong(VariantResults::steps).sum();
    return results;
  }

  VariantResults run(Genotype genotype, TrialConditions conditions) {
    return run(List.of(genotype), conditions).get(0);
  }

  VariantResults runIdle(Genotype genotype, TrialConditions conditions) {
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
