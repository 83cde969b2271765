package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.driver.ProlongedRuns;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunStatus.State;

/**
 * The table that ends the summary of a grid: the quartiles of the champions' scores for each
 * setting.
 *
 * @param samples the champions' scores of each row
 */
record SettingsTable(Map<SampleKey, List<Double>> samples) {
  /**
   * Collects the scores of the runs whose champion has had its final evaluation. A setting with no
   * such run gets an empty row.
   */
  static SettingsTable of(RunGrid grid, List<RunOutcome> outcomes) throws IOException {
    var samples = new LinkedHashMap<SampleKey, List<Double>>();
    for (var cell : grid.cells()) {
      samples.putIfAbsent(
          new SampleKey(cell.recipe().overrides().withSeed(0), 0), new ArrayList<>());
    }
    var scoredSettings = new HashSet<RunOverrides>();
    for (var outcome : outcomes) {
      var status = outcome.status();
      if (status.recheck() != null && status.state() != State.FAILED) {
        var setting = outcome.run().overrides().withSeed(0);
        int generations =
            status.state() == State.FINISHED
                ? ProlongedRuns.prolongedTo(outcome.run())
                : status.generations();
        samples
            .computeIfAbsent(new SampleKey(setting, generations), unused -> new ArrayList<>())
            .add(status.best());
        scoredSettings.add(setting);
      }
    }
    samples
        .entrySet()
        .removeIf(
            row -> row.getValue().isEmpty() && scoredSettings.contains(row.getKey().overrides()));
    return new SettingsTable(samples);
  }

  /** Prints the table, and adds its rows to the JSON as {@code settings}. */
  void print(CommandCall call) {
    boolean budgetsDiffer =
        samples.keySet().stream().map(SampleKey::generations).distinct().count() > 1;
    int width =
        samples.keySet().stream()
            .mapToInt(key -> key.label(budgetsDiffer).length())
            .reduce("setting".length(), Math::max);
    var layout = "%-" + width + "s %5s %10s %10s %10s %10s";
    call.println(layout.formatted("setting", "runs", "q1", "median", "q3", "best"));
    var rows = new ArrayList<Object>();
    samples.forEach(
        (key, scores) -> {
          var summary =
              FiveNumberSummary.of(scores.stream().mapToDouble(Double::doubleValue).toArray());
          rows.add(json(key, scores.size(), summary));
          call.println(
              layout.formatted(
                  key.label(budgetsDiffer),
                  scores.size(),
                  formatScore(summary.q1()),
                  formatScore(summary.median()),
                  formatScore(summary.q3()),
                  formatScore(summary.best())));
        });
    call.put("settings", rows);
    call.println("");
  }

  private static Map<String, @Nullable Object> json(
      SampleKey key, int runs, FiveNumberSummary summary) {
    var json = new LinkedHashMap<String, @Nullable Object>();
    json.put("setting", key.overrides().setting());
    json.put("params", key.overrides().params());
    json.put("generations", key.generations() == 0 ? null : key.generations());
    json.put("runs", runs);
    json.put("worst", summary.worst());
    json.put("q1", summary.q1());
    json.put("median", summary.median());
    json.put("q3", summary.q3());
    json.put("best", summary.best());
    return json;
  }

  private static String formatScore(double score) {
    return Double.isNaN(score) ? "-" : Numbers.format(score, 4);
  }

  /**
   * What runs must have in common for their scores to form one sample.
   *
   * @param overrides their overrides, with the seed set to 0
   * @param generations the generation count at which the runs were paused or to which they were
   *     prolonged, or 0 if they ended as planned
   */
  record SampleKey(RunOverrides overrides, int generations) {
    String label(boolean budgetsDiffer) {
      var budget = generations == 0 ? "as planned" : CommandCall.count(generations, "generation");
      if (overrides.setting().isEmpty()) {
        return budgetsDiffer ? budget : "all";
      }
      return overrides.setting() + (budgetsDiffer ? ", " + budget : "");
    }
  }
}
