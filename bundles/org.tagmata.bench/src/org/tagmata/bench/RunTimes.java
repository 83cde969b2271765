package org.tagmata.bench;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.tagmata.core.search.Genotype;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Where the time of a run on one thread goes, in nanoseconds, from its first trials to its last.
 *
 * @param trials the time in trials
 * @param breeding the time in breeding that the run would share among its threads
 * @param serial all other time, which is mostly that of recording
 */
record RunTimes(long trials, long breeding, long serial) {
  /** Runs an experiment, and times it. */
  static RunTimes of(BenchmarkExperiment experiment) throws IOException {
    try (var evaluator = new TimingEvaluator()) {
      experiment.evolve(evaluator);
      long serial =
          evaluator.lastEnd - evaluator.firstStart - evaluator.trials - evaluator.breeding;
      return new RunTimes(evaluator.trials, evaluator.breeding, serial);
    }
  }

  double trialsOverTheRest() {
    return (double) trials / (double) (breeding + serial);
  }

  double sharedOverSerial() {
    return (double) (trials + breeding) / (double) serial;
  }

  private static final class TimingEvaluator implements TrialEvaluator {
    private final TrialEvaluator delegate = new ThreadedEvaluator(1);
    private long trials;
    private long breeding;
    private long firstStart;
    private long lastEnd;

    @Override
    public List<VariantResults> evaluateVariants(
        List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
      long start = System.nanoTime();
      firstStart = trials == 0 ? start : firstStart;
      var results = delegate.evaluateVariants(genotypes, conditions, progress);
      lastEnd = System.nanoTime();
      trials += lastEnd - start;
      return results;
    }

    @Override
    public <T> List<T> computeAll(int count, IntFunction<T> function) {
      long start = System.nanoTime();
      var values = delegate.computeAll(count, function);
      breeding += trials == 0 ? 0 : System.nanoTime() - start;
      return values;
    }

    @Override
    public void close() {
      delegate.close();
    }
  }
}
