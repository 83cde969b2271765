package org.tagmata.bench;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.tagmata.core.search.Genotype;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Where the time of a run on one thread goes, in nanoseconds. The first generation and the finals
 * are left out, since a run has them only once however long it is.
 *
 * @param trials the time in trials
 * @param breeding the time in breeding that the run would share among its threads
 * @param serial all other time, which is mostly that of recording
 */
record RunTimes(long trials, long breeding, long serial) {
  /** Runs an experiment, and times it. */
  static RunTimes of(BenchmarkExperiment experiment) throws IOException {
    try (var evaluator = new TimingEvaluator()) {
      experiment.evolve(evaluator, evaluator);
      return evaluator.recorded;
    }
  }

  double trialsOverTheRest() {
    return (double) trials / (double) (breeding + serial);
  }

  double sharedOverSerial() {
    return (double) (trials + breeding) / (double) serial;
  }

  private static final class TimingEvaluator implements TrialEvaluator, RunObserver {
    private final TrialEvaluator delegate = new ThreadedEvaluator(1);
    private long trials;
    private long breeding;
    private long start;
    private RunTimes recorded = new RunTimes(0, 0, 0);

    @Override
    public void generationRecorded(GenerationRecord generation, double progress) {
      if (generation.number() == 0) {
        start = System.nanoTime();
        trials = 0;
        breeding = 0;
      }
      recorded = new RunTimes(trials, breeding, System.nanoTime() - start - trials - breeding);
    }

    @Override
    public List<VariantResults> evaluateVariants(
        List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
      long before = System.nanoTime();
      var results = delegate.evaluateVariants(genotypes, conditions, progress);
      trials += System.nanoTime() - before;
      return results;
    }

    @Override
    public <T> List<T> computeAll(int count, IntFunction<T> function) {
      long before = System.nanoTime();
      var values = delegate.computeAll(count, function);
      breeding += System.nanoTime() - before;
      return values;
    }

    @Override
    public void close() {
      delegate.close();
    }
  }
}
