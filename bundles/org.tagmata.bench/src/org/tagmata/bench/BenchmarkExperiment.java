package org.tagmata.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * An experiment that a benchmark has loaded. It runs through the same code as {@code tagmata
 * evolve}, into a scratch folder.
 */
record BenchmarkExperiment(BenchmarkSession bench, RunRecipe recipe, ExperimentPlan plan) {
  TrialConditions conditions() {
    return plan.lastStage().conditions();
  }

  Run evolve(int threads) throws IOException {
    try (var evaluator = new ThreadedEvaluator(threads)) {
      return evolve(evaluator);
    }
  }

  Run evolve(TrialEvaluator evaluator) throws IOException {
    return evolve(evaluator, new RunObserver() {});
  }

  Run evolve(TrialEvaluator evaluator, RunObserver observer) throws IOException {
    var run =
        new RunDriver(evaluator, new StopSignal(), observer)
            .evolve(bench.newScratchPath(), recipe, plan);
    var failure = run.status().failure();
    if (failure != null) {
      throw new IOException("the run of " + plan.name() + " failed: " + failure);
    }
    return run;
  }

  /**
   * Returns a measurement of the trials per CPU second of a whole run on one thread. A failed trial
   * ends early, so its time counts but the trial does not.
   */
  InterleavedRounds.Contender trialRate() {
    return InterleavedRounds.perCpuSecond(
        () -> Arrays.stream(evolve(1).scores(0)).filter(Double::isFinite).count());
  }

  /** Returns a measurement of the physics steps per CPU second of a whole run on one thread. */
  InterleavedRounds.Contender stepRate() {
    return InterleavedRounds.perCpuSecond(
        () -> Objects.requireNonNull(evolve(1).status().steps()).doubleValue());
  }

  /**
   * Evolves one run, and returns the given number of its creatures that did not fail, evenly spaced
   * in order of birth.
   */
  List<CreatureWithGenotype> sampleCreatures(int count) throws IOException {
    var all =
        evolve(1).creatures(1, Integer.MAX_VALUE).stream()
            .filter(each -> each.creature().result().failure() == null)
            .toList();
    return IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
  }
}
