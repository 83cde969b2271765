package org.tagmata.core.internal.trial;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/** Runs many trials, on threads or on other machines. */
public interface Evaluator extends AutoCloseable {
  /**
   * The results, in the order of the genotypes.
   *
   * @throws CancellationException if the progress asked to stop
   */
  List<Result> evaluate(List<Genotype> genotypes, Conditions conditions, Progress progress);

  @Override
  void close();

  /** Hears of finished trials, from any thread. */
  interface Progress {
    void finished(int trials);

    /** A flag of our own, because ode4j clears the thread's interrupt flag. */
    boolean cancelled();
  }
}
