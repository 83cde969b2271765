package org.tagmata.bench.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.runs.internal.drive.Driver;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.drive.Stop;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Specimen;

/**
 * An experiment that a benchmark has loaded. It runs through the same code as {@code tagmata evolve}, into a scratch folder.
 */
record Experiment(Bench bench, Recipe recipe, Plan plan) {
  Conditions conditions() {
    return plan.lastStage().conditions();
  }

  Run evolve(int threads) throws IOException {
    try (var evaluator = new ThreadedEvaluator(threads)) {
      return evolve(evaluator);
    }
  }

  Run evolve(Evaluator evaluator) throws IOException {
    var run =
        new Driver(evaluator, new Stop(), new Observer() {}).evolve(bench.folder(), recipe, plan);
    var failure = run.status().failure();
    if (failure != null) {
      throw new IOException("the run of " + plan.name() + " failed: " + failure);
    }
    return run;
  }

  /**
   * Returns a measurement of the trials per CPU second of a whole run on one thread. A failed trial ends early, so its time counts but the trial does not.
   */
  Rounds.Side speed() {
    return Rounds.perCpuSecond(
        () -> Arrays.stream(evolve(1).scores(0)).filter(Double::isFinite).count());
  }

  /**
   * Returns a measurement of the physics steps per CPU second of a whole run on one thread.
   */
  Rounds.Side stepRate() {
    return Rounds.perCpuSecond(
        () -> Objects.requireNonNull(evolve(1).status().steps()).doubleValue());
  }

  /**
   * Evolves one run, and returns the given number of its creatures that did not fail, evenly spaced in order of birth.
   */
  List<Specimen> sample(int count) throws IOException {
    var all =
        evolve(1).specimens(1, Integer.MAX_VALUE).stream()
            .filter(each -> each.creature().result().failure() == null)
            .toList();
    return IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
  }
}
