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

/** A loaded experiment, which is run as {@code evolve} runs it. */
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

  /** A whole run on one thread. A trial that fails ends early, so it costs but does not count. */
  Rounds.Side speed() {
    return Rounds.perCpuSecond(
        () -> Arrays.stream(evolve(1).scores(0)).filter(Double::isFinite).count());
  }

  /** Measures the physics steps of a whole run on one thread. */
  Rounds.Side stepRate() {
    return Rounds.perCpuSecond(
        () -> Objects.requireNonNull(evolve(1).status().steps()).doubleValue());
  }

  /** So many creatures with a score, evenly spread over one run. */
  List<Specimen> sample(int count) throws IOException {
    var all =
        evolve(1).specimens(1, Integer.MAX_VALUE).stream()
            .filter(each -> each.creature().result().failure() == null)
            .toList();
    return IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
  }
}
