package org.tagmata.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.drive.Budgets;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Spread;
import org.tagmata.runs.internal.store.Status;
import org.tagmata.runs.internal.store.Status.State;
import org.tagmata.runs.internal.store.Variant;

/**
 * Prints the results that {@code evolve} and {@code resume} end with, as a table or as JSON, and warns of a champion whose score is in doubt.
 */
record Summary(Call call) {
  /**
   * Prints the summary of one run, and returns whether the run is paused.
   */
  boolean print(Run run) throws IOException {
    var outcome = new Outcome(run, run.status());
    outcome.json().forEach(call::put);
    var status = outcome.status();
    rows(outcome, status.generations(), status.trials(), status.seconds());
    remark(outcome, "");
    return status.state() == State.PAUSED;
  }

  /**
   * Prints the summary of a grid, and returns whether any run is paused or has not begun. Scores describe the best run, while counts and seconds are totals over all runs.
   */
  boolean print(Grid grid) throws IOException {
    var outcomes = new ArrayList<Outcome>();
    for (var run : Run.openAll(grid.folder())) {
      outcomes.add(new Outcome(run, run.status()));
    }
    outcomes.forEach(each -> remark(each, call.shown(each.run().folder()) + ": "));
    var statuses = outcomes.stream().map(Outcome::status).toList();
    boolean paused =
        outcomes.size() < grid.cells().size()
            || statuses.stream().anyMatch(each -> each.state() == State.PAUSED);
    boolean failed = statuses.stream().anyMatch(each -> each.state() == State.FAILED);
    var best =
        outcomes.stream()
            .filter(each -> each.status().champion() != 0)
            .max(Comparator.comparing(Outcome::status, Status.BY_CHAMPION))
            .orElse(null);
    if (best == null) {
      List.of("best", "champion", "recheck").forEach(key -> call.put(key, null));
    } else {
      best.json().forEach(call::put);
    }
    long generations = statuses.stream().mapToLong(Status::generations).sum();
    long trials = statuses.stream().mapToLong(Status::trials).sum();
    double seconds = statuses.stream().mapToDouble(Status::seconds).sum();
    call.put("run", grid.folder().normalize());
    call.put("state", (paused ? State.PAUSED : failed ? State.FAILED : State.FINISHED).label());
    call.put("generations", generations);
    call.put("trials", trials);
    call.put("seconds", seconds);
    var steps = statuses.stream().map(Status::steps).toList();
    call.put(
        "steps",
        steps.stream().anyMatch(Objects::isNull) ? null : steps.stream().reduce(0L, Long::sum));
    call.put("runs", outcomes.stream().map(Outcome::json).toList());
    settings(grid, outcomes);
    rows(best, generations, trials, seconds);
    return paused;
  }

  private void rows(@Nullable Outcome best, long generations, long trials, double seconds) {
    var status = best == null || best.status().champion() == 0 ? null : best.status();
    call.row("best", status == null ? null : status.best(), status == null ? "" : status.basis());
    if (status != null && status.trueScore() != null) {
      call.row("training", status.training(), "on the variants that the search saw");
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
        best == null || status == null ? null : call.shown(best.run().championFile()),
        "");
  }

  /**
   * Prints the quartiles of the champions' scores for each setting, over the runs whose champion has had its final evaluation.
   */
  private void settings(Grid grid, List<Outcome> outcomes) throws IOException {
    var scores = new LinkedHashMap<Sample, List<Double>>();
    var ended =
        outcomes.stream()
            .filter(
                each -> each.status().recheck() != null && each.status().state() != State.FAILED)
            .toList();
    for (var cell : grid.cells()) {
      scores.putIfAbsent(new Sample(cell.recipe().variant().withSeed(0), 0), new ArrayList<>());
    }
    for (var each : ended) {
      int generations =
          each.status().state() == State.FINISHED
              ? Budgets.prolongedTo(each.run())
              : each.status().generations();
      scores
          .computeIfAbsent(
              new Sample(each.run().variant().withSeed(0), generations),
              unused -> new ArrayList<>())
          .add(each.status().best());
    }
    var begun = ended.stream().map(each -> each.run().variant().withSeed(0)).toList();
    scores
        .entrySet()
        .removeIf(each -> each.getValue().isEmpty() && begun.contains(each.getKey().variant()));
    boolean mixed = scores.keySet().stream().map(Sample::generations).distinct().count() > 1;
    int width =
        scores.keySet().stream().mapToInt(each -> each.label(mixed).length()).reduce(7, Math::max);
    var layout = "%-" + width + "s %5s %10s %10s %10s %10s";
    call.println(layout.formatted("setting", "runs", "q1", "median", "q3", "best"));
    var settings = new ArrayList<Object>();
    scores.forEach(
        (sample, bests) -> {
          var spread = Spread.of(bests.stream().mapToDouble(Double::doubleValue).toArray());

          var json = new LinkedHashMap<String, Object>();
          json.put("setting", sample.variant().setting());
          json.put("params", sample.variant().params());
          json.put("generations", sample.generations() == 0 ? null : sample.generations());
          json.put("runs", bests.size());
          json.put("worst", spread.worst());
          json.put("q1", spread.q1());
          json.put("median", spread.median());
          json.put("q3", spread.q3());
          json.put("best", spread.best());
          settings.add(json);
          call.println(
              layout.formatted(
                  sample.label(mixed),
                  bests.size(),
                  brief(spread.q1()),
                  brief(spread.median()),
                  brief(spread.q3()),
                  brief(spread.best())));
        });
    call.put("settings", settings);
    call.println("");
  }

  private void remark(Outcome outcome, String prefix) {
    var status = outcome.status();
    var recheck = status.recheck();
    if (status.failure() != null) {
      call.report(new Remark(true, null, 0, 0, prefix + status.failure()));
    } else if (recheck != null && status.fragile()) {
      var how =
          recheck.failure() == null
              ? "scores " + brief(recheck.score()) + " instead of " + brief(status.best())
              : "fails (" + recheck.failure() + ")";
      call.warn(
          prefix
              + "at half the step the champion "
              + how
              + ", so it may owe its score to the solver; try a smaller step");
    }
    var measured = status.trueScore();
    if (measured != null && 4 * measured.failed() > measured.variants()) {
      call.warn(
          "%sthe champion fails %s of %s unseen variants; try a smaller step"
              .formatted(prefix, measured.failed(), measured.variants()));
    }
    status.doubt().ifPresent(doubt -> call.warn(prefix + doubt));
  }

  private static String brief(double score) {
    return Double.isNaN(score) ? "-" : Numbers.format(score, 4);
  }

  /**
   * What runs must have in common for their scores to form one sample.
   * @param generations the generation count at which the runs were paused or to which they were prolonged, or 0 if they ended as planned
   */
  private record Sample(Variant variant, int generations) {
    String label(boolean mixed) {
      var budget = generations == 0 ? "as planned" : Call.count(generations, "generation");
      if (variant.setting().isEmpty()) {
        return mixed ? budget : "all";
      }
      return variant.setting() + (mixed ? ", " + budget : "");
    }
  }

  private record Outcome(Run run, Status status) {
    Map<String, @Nullable Object> json() {
      boolean any = status.champion() != 0;
      var recheck = status.recheck();
      var json = new LinkedHashMap<String, @Nullable Object>();
      json.put("run", run.folder().normalize());
      json.put("state", status.state().label());
      json.put("setting", run.setting());
      json.put("seed", run.seed());
      json.put("best", status.best());
      var measured = status.trueScore();
      json.put("spread", measured == null ? null : measured.deviation());
      json.put("unseenVariants", measured == null ? 0 : measured.variants());
      json.put("failedVariants", measured == null ? null : measured.failed());
      json.put("training", status.training());
      json.put("idle", recheck == null ? null : recheck.idle());
      json.put("recheck", recheck == null ? null : recheck.score());
      var reference = status.reference();
      json.put("reference", reference == null ? null : reference.score());
      json.put("referenceEngine", reference == null ? null : reference.engine());
      json.put("generations", status.generations());
      json.put("trials", status.trials());
      json.put("steps", status.steps());
      json.put("seconds", status.seconds());
      json.put("champion", any ? run.championFile().normalize() : null);
      json.put("creature", any ? status.champion() : null);
      return json;
    }
  }
}
