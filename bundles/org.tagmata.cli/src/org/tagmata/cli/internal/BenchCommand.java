package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.bench.BenchmarkCase;
import org.tagmata.bench.BenchmarkMetric;
import org.tagmata.bench.BenchmarkSession;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.model.value.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code bench} command, which lists or runs the benchmarks and prints their figures. */
@Command(
    name = "bench",
    description = {
      "Measures how fast Tagmata is on this machine.",
      "The things that a case compares take turns, and each figure is the median over the rounds."
    },
    footer = {
      "  tagmata bench --list",
      "  tagmata bench threads start-up",
      "  tagmata bench --full --json"
    })
final class BenchCommand implements Subcommand {
  @Parameters(
      paramLabel = "CASE",
      description = "A case, or a group such as lanes; by default all.")
  private List<String> selectors = new ArrayList<>();

  @Option(names = "--list", description = "Lists the cases without running them.")
  private boolean list;

  @Option(names = "--full", description = "Runs the long cases at their full size.")
  private boolean full;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How often each case is measured; by default 3, and 5 with --full.")
  private @Nullable Integer rounds;

  @Override
  public void run(CommandCall call) throws IOException {
    CommandFailure.requirePositive("--rounds", rounds);
    int count = rounds != null ? rounds : full ? 5 : 3;
    var chosen = selectedCases();
    var cases = new ArrayList<Map<String, Object>>();
    call.put("java", Runtime.version());
    call.put("processors", Runtime.getRuntime().availableProcessors());
    call.put("rounds", count);
    call.put("full", full);
    call.put("cases", cases);
    for (var each : chosen) {
      var json = new LinkedHashMap<String, Object>();
      json.put("name", each.name());
      json.put("about", each.description());
      cases.add(json);
      call.println("%-27s%s".formatted(each.name(), each.description()));
      if (!list) {
        json.put("figures", measure(call, each, count));
      }
    }
  }

  private List<BenchmarkCase> selectedCases() {
    var all = BenchmarkCase.all();
    for (var selector : selectors) {
      if (all.stream().noneMatch(each -> each.matches(selector))) {
        throw CommandFailure.usage(
            "there is no case '" + selector + "'; 'tagmata bench --list' names them");
      }
    }
    return all.stream()
        .filter(each -> selectors.isEmpty() || selectors.stream().anyMatch(each::matches))
        .toList();
  }

  /**
   * Runs one benchmark and returns its figures as JSON. A benchmark that cannot run is reported as
   * an error, so that the others still run.
   */
  private Map<String, Object> measure(CommandCall call, BenchmarkCase each, int count) {
    var figures = new LinkedHashMap<String, Object>();
    var examples = Path.of(System.getProperty("tagmata.examples", "examples"));
    try (var bench = new BenchmarkSession(call.resolve(examples), count, full)) {
      for (var figure : each.body().run(bench)) {
        var json = new LinkedHashMap<String, Object>();
        json.put("value", figure.value());
        json.put("low", figure.low());
        json.put("high", figure.high());
        json.put("unit", figure.unit());
        json.put("about", figure.description().strip());
        figures.put(figure.key(), json);
        call.println(formatFigure(figure));
      }
    } catch (IOException e) {
      call.error(each.name() + ": " + CommandFailure.describe(e, call));
    }
    call.println("");
    return figures;
  }

  private static String formatFigure(BenchmarkMetric figure) {
    var range =
        figure.low() < figure.high()
            ? "(" + formatValue(figure.low()) + " to " + formatValue(figure.high()) + ")"
            : "";
    return "  %-42s%8s %-15s%s"
        .formatted(figure.description(), formatValue(figure.value()), figure.unit(), range)
        .stripTrailing();
  }

  private static String formatValue(double value) {
    return !Double.isFinite(value)
        ? "-"
        : value >= 100 ? String.valueOf(Math.round(value)) : Numbers.format(value, 3);
  }
}
