package org.tagmata.trial;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.trial.conditions.TrialConditions;

/** Runs the trials of many creatures, on local threads or on other machines. */
public interface TrialEvaluator extends AutoCloseable {
  /**
   * Runs the variants that the conditions select for every genotype, and returns the results in the
   * order of the genotypes.
   *
   * @throws CancellationException if {@code progress} asks to stop
   */
  List<VariantResults> evaluateVariants(
      List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress);

  /**
   * Runs the selected variants for every genotype, and joins each creature's variants into one
   * result.
   */
  default List<Result> evaluate(
      List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
    return evaluateVariants(genotypes, conditions, progress).stream()
        .map(each -> each.join(conditions))
        .toList();
  }

  /**
   * Computes a function of each index from 0, on this machine's threads, which have no trials
   * meanwhile. If the function throws, so does this, with the exception of the lowest index.
   *
   * @return the values, in the order of their indices
   */
  default <T> List<T> computeAll(int count, IntFunction<T> function) {
    return IntStream.range(0, count).mapToObj(function).toList();
  }

  @Override
  void close();

  /**
   * Receives the progress of an evaluation, and can cancel it. Its methods may be called from any
   * thread.
   */
  interface EvaluationProgress {
    /** Ignores all progress, and never cancels. */
    EvaluationProgress NONE =
        new EvaluationProgress() {
          @Override
          public void finished(int trials) {}

          @Override
          public boolean cancelled() {
            return false;
          }
        };

    /** Reports that some more trials have finished. */
    void finished(int trials);

    /**
     * Returns whether the evaluation should stop. Interrupts cannot serve for this, because ode4j
     * clears the thread's interrupt flag.
     */
    boolean cancelled();
  }
}
