package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandProblem;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.driver.ProlongedRuns;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.runs.store.RunOverrides;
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
    printSettings(grid, outcomes);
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

  /**
   * Prints the quartiles of the champions' scores for each setting, over the runs whose champion
   * has had its final evaluation.
   */
  private void printSettings(RunGrid grid, List<RunOutcome> outcomes) throws IOException {
    var scores = new LinkedHashMap<SampleKey, List<Double>>();
    var ended =
        outcomes.stream()
            .filter(
                each -> each.status().recheck() != null && each.status().state() != State.FAILED)
            .toList();
    for (var cell : grid.cells()) {
      scores.putIfAbsent(
          new SampleKey(cell.recipe().overrides().withSeed(0), 0), new ArrayList<>());
    }
    for (var each : ended) {
      int generations =
          each.status().state() == State.FINISHED
              ? ProlongedRuns.prolongedTo(each.run())
              : each.status().generations();
      scores
          .computeIfAbsent(
              new SampleKey(each.run().overrides().withSeed(0), generations),
              unused -> new ArrayList<>())
          .add(each.status().best());
    }
    var begun = ended.stream().map(each -> each.run().overrides().withSeed(0)).toList();
    scores
        .entrySet()
        .removeIf(each -> each.getValue().isEmpty() && begun.contains(each.getKey().overrides()));
    boolean budgetsDiffer =
        scores.keySet().stream().map(SampleKey::generations).distinct().count() > 1;
    int width =
        scores.keySet().stream()
            .mapToInt(each -> each.label(budgetsDiffer).length())
            .reduce(7, Math::max);
    var layout = "%-" + width + "s %5s %10s %10s %10s %10s";
    call.println(layout.formatted("setting", "runs", "q1", "median", "q3", "best"));
    var settings = new ArrayList<Object>();
    scores.forEach(
        (key, championScores) -> {
          var spread =
              FiveNumberSummary.of(
                  championScores.stream().mapToDouble(Double::doubleValue).toArray());

          var json = new LinkedHashMap<String, Object>();
          json.put("setting", key.overrides().setting());
          json.put("params", key.overrides().params());
          json.put("generations", key.generations() == 0 ? null : key.generations());
          json.put("runs", championScores.size());
          json.put("worst", spread.worst());
          json.put("q1", spread.q1());
          json.put("median", spread.median());
          json.put("q3", spread.q3());
          json.put("best", spread.best());
          settings.add(json);
          call.println(
              layout.formatted(
                  key.label(budgetsDiffer),
                  championScores.size(),
                  formatScore(spread.q1()),
                  formatScore(spread.median()),
                  formatScore(spread.q3()),
                  formatScore(spread.best())));
        });
    call.put("settings", settings);
    call.println("");
  }

  private void reportProblems(RunOutcome outcome, String prefix) {
    var status = outcome.status();
    var recheck = status.recheck();
    if (status.failure() != null) {
      call.report(new CommandProblem(true, null, 0, 0, prefix + status.failure()));
    } else if (recheck != null && status.isStepSensitive()) {
      var how =
          recheck.failure() == null
              ? "scores "
                  + formatScore(recheck.score())
                  + " instead of "
                  + formatScore(status.best())
              : "fails (" + recheck.failure() + ")";
      call.warn(
          prefix
              + "at half the step the champion "
              + how
              + ", so it may owe its score to the solver; try a smaller step");
    }
    var heldOut = status.heldOutScore();
    if (heldOut != null && 4 * heldOut.failed() > heldOut.variants()) {
      call.warn(
          "%sthe champion fails %s of %s unseen variants; try a smaller step"
              .formatted(prefix, heldOut.failed(), heldOut.variants()));
    }
    status.referenceWarning().ifPresent(doubt -> call.warn(prefix + doubt));
  }

  private static String formatScore(double score) {
    return Double.isNaN(score) ? "-" : Numbers.format(score, 4);
  }

  /**
   * What runs must have in common for their scores to form one sample.
   *
   * @param generations the generation count at which the runs were paused or to which they were
   *     prolonged, or 0 if they ended as planned
   */
  private record SampleKey(RunOverrides overrides, int generations) {
    String label(boolean budgetsDiffer) {
      var budget = generations == 0 ? "as planned" : CommandCall.count(generations, "generation");
      if (overrides.setting().isEmpty()) {
        return budgetsDiffer ? budget : "all";
      }
      return overrides.setting() + (budgetsDiffer ? ", " + budget : "");
    }
  }

  private record RunOutcome(Run run, RunStatus status) {
    Map<String, @Nullable Object> json() {
      boolean hasChampion = status.champion() != 0;
      var recheck = status.recheck();
      var json = new LinkedHashMap<String, @Nullable Object>();
      json.put("run", run.folder().normalize());
      json.put("state", status.state().label());
      json.put("setting", run.setting());
      json.put("seed", run.seed());
      json.put("best", status.best());
      var heldOut = status.heldOutScore();
      json.put("spread", heldOut == null ? null : heldOut.deviation());
      json.put("unseenVariants", heldOut == null ? 0 : heldOut.variants());
      json.put("failedVariants", heldOut == null ? null : heldOut.failed());
      json.put("training", status.trainingScore());
      json.put("idle", recheck == null ? null : recheck.idleScore());
      json.put("recheck", recheck == null ? null : recheck.score());
      var reference = status.reference();
      json.put("reference", reference == null ? null : reference.score());
      json.put("referenceEngine", reference == null ? null : reference.engine());
      json.put("generations", status.generations());
      json.put("trials", status.trials());
      json.put("steps", status.steps());
      json.put("seconds", status.seconds());
      json.put("champion", hasChampion ? run.championFile().normalize() : null);
      json.put("creature", hasChampion ? status.champion() : null);
      return json;
    }
  }
}
