package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.runs.store.RunStatus;
import org.tagmata.runs.store.RunStatus.State;

/**
 * Prints the results that {@code evolve} and {@code resume} end with, as a table or as JSON, and
 * warns of a champion whose score is in doubt.
 */
record RunSummary(CommandCall call) {
  /** Prints the summary of one run, and returns whether the run is paused. */
  boolean print(Run run) throws IOException {
    var outcome = new RunOutcome(run, run.status());
    outcome.json().forEach(call::put);
    var status = outcome.status();
    printScores(outcome, status.generations(), status.trials(), status.seconds());
    reportProblems(outcome, "");
    return status.state() == State.PAUSED;
  }

  /**
   * Prints the summary of a grid, and returns whether any run is paused or has not begun. Scores
   * describe the best run, while counts and seconds are totals over all runs.
   */
  boolean print(RunGrid grid) throws IOException {
    var outcomes = new ArrayList<RunOutcome>();
    for (var run : Run.openAll(grid.folder())) {
      outcomes.add(new RunOutcome(run, run.status()));
    }
    outcomes.forEach(each -> reportProblems(each, call.displayPath(each.run().folder()) + ": "));
    var statuses = outcomes.stream().map(RunOutcome::status).toList();
    boolean paused =
        outcomes.size() < grid.cells().size()
            || statuses.stream().anyMatch(each -> each.state() == State.PAUSED);
    boolean failed = statuses.stream().anyMatch(each -> each.state() == State.FAILED);
    var best =
        outcomes.stream()
            .filter(each -> each.status().champion() != 0)
            .max(Comparator.comparing(RunOutcome::status, RunStatus.BY_CHAMPION_SCORE))
            .orElse(null);
    if (best == null) {
      List.of("best", "champion", "recheck").forEach(key -> call.put(key, null));
    } else {
      best.json().forEach(call::put);
    }
    long generations = statuses.stream().mapToLong(RunStatus::generations).sum();
    long trials = statuses.stream().mapToLong(RunStatus::trials).sum();
    double seconds = statuses.stream().mapToDouble(RunStatus::seconds).sum();
    call.put("run", grid.folder().normalize());
    call.put("state", (paused ? State.PAUSED : failed ? State.FAILED : State.FINISHED).label());
    call.put("generations", generations);
    call.put("trials", trials);
    call.put("seconds", seconds);
    var steps = statuses.stream().map(RunStatus::steps).toList();
    call.put(
        "steps",
        steps.stream().anyMatch(Objects::isNull) ? null : steps.stream().reduce(0L, Long::sum));
    call.put("runs", outcomes.stream().map(RunOutcome::json).toList());
    SettingsTable.of(grid, outcomes).print(call);
    printScores(best, generations, trials, seconds);
    return paused;
  }

  private void printScores(
      @Nullable RunOutcome best, long generations, long trials, double seconds) {
    var status = best == null || best.status().champion() == 0 ? null : best.status();
    call.row(
        "best", status == null ? null : status.best(), status == null ? "" : status.scoreBasis());
    if (status != null && status.heldOutScore() != null) {
      call.row("training", status.trainingScore(), "on the variants that the search saw");
    }
    var reference = status == null ? null : status.reference();
    if (reference != null) {
      call.row(
          "reference",
          reference.failure() == null ? reference.score() : "failed",
          "on " + reference.engine());
    }
    var recheck = status == null ? null : status.recheck();
    if (recheck != null) {
      call.row(
          "recheck", recheck.failure() == null ? recheck.score() : "failed", "at half the step");
    }
    call.row("generations", generations, "");
    call.row("trials", trials, "");
    call.row("seconds", Math.round(seconds * 10) / 10.0, "");
    call.row(
        "champion",
        best == null || status == null ? null : call.displayPath(best.run().championFile()),
        "");
  }

  private void reportProblems(RunOutcome outcome, String prefix) {
    var status = outcome.status();
    if (status.failure() != null) {
      call.error(prefix + status.failure());
    } else {
      status.stepWarning().ifPresent(warning -> call.warn(prefix + warning));
    }
    var heldOut = status.heldOutScore();
    if (heldOut != null && 4 * heldOut.failed() > heldOut.variants()) {
      call.warn(
          "%sthe champion fails %s of %s unseen variants; try a smaller step"
              .formatted(prefix, heldOut.failed(), heldOut.variants()));
    }
    status.referenceWarning().ifPresent(warning -> call.warn(prefix + warning));
  }
}
