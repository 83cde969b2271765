package org.tagmata.core.internal.trial;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/** Runs many trials, on threads or on other machines. */
public interface Evaluator extends AutoCloseable {
  /**
   * Runs the variants that the conditions ask for, and answers in the order of the genotypes.
   *
   * @throws CancellationException if the progress asked to stop
   */
  List<VariantResults> variants(List<Genotype> genotypes, Conditions conditions, Progress progress);

  /** Does the same, and joins each creature's variants into one result. */
  default List<Result> evaluate(
      List<Genotype> genotypes, Conditions conditions, Progress progress) {
    return variants(genotypes, conditions, progress).stream()
        .map(each -> each.join(conditions))
        .toList();
  }

  @Override
  void close();

  /** Hears of finished trials, from any thread. */
  interface Progress {
    /** Hears nothing, and never cancels. */
    Progress NONE =
        new Progress() {
          @Override
          public void finished(int trials) {}

          @Override
          public boolean cancelled() {
            return false;
          }
        };

    void finished(int trials);

    /** A flag of our own, because ode4j clears the thread's interrupt flag. */
    boolean cancelled();
  }
}
