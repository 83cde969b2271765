package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.bench.internal.Bench;
import org.tagmata.bench.internal.Case;
import org.tagmata.bench.internal.Figure;
import org.tagmata.model.value.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code bench} command, which lists or runs the benchmarks and prints their figures.
 */
@Command(
    name = "bench",
    description = {
      "Measures how fast Tagmata is on this machine.",
      "What is compared runs in turns, and a figure is the median of the rounds."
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
  private List<String> words = new ArrayList<>();

  @Option(names = "--list", description = "Names the cases, and runs none.")
  private boolean list;

  @Option(names = "--full", description = "Gives the long cases their whole size.")
  private boolean full;

  @Option(names = "--rounds", paramLabel = "N", description = "By default 3, and 5 with --full.")
  private @Nullable Integer rounds;

  @Override
  public void run(Call call) throws IOException {
    Failure.requirePositive("--rounds", rounds);
    int count = rounds != null ? rounds : full ? 5 : 3;
    var chosen = chosen();
    var cases = new ArrayList<Map<String, Object>>();
    call.put("java", Runtime.version());
    call.put("processors", Runtime.getRuntime().availableProcessors());
    call.put("rounds", count);
    call.put("full", full);
    call.put("cases", cases);
    for (var each : chosen) {
      var json = new LinkedHashMap<String, Object>();
      json.put("name", each.name());
      json.put("about", each.about());
      cases.add(json);
      call.println("%-27s%s".formatted(each.name(), each.about()));
      if (!list) {
        json.put("figures", measure(call, each, count));
      }
    }
  }

  private List<Case> chosen() {
    var all = Case.all();
    for (var word : words) {
      if (all.stream().noneMatch(each -> each.matches(word))) {
        throw Failure.wrongCall(
            "there is no case '" + word + "'; 'tagmata bench --list' names them");
      }
    }
    return all.stream()
        .filter(each -> words.isEmpty() || words.stream().anyMatch(each::matches))
        .toList();
  }

  /**
   * Runs one benchmark and returns its figures as JSON. A benchmark that cannot run is reported as an error, so that the others still run.
   */
  private Map<String, Object> measure(Call call, Case each, int count) {
    var figures = new LinkedHashMap<String, Object>();
    var examples = Path.of(System.getProperty("tagmata.examples", "examples"));
    try (var bench = new Bench(call.resolve(examples), count, full)) {
      for (var figure : each.body().run(bench)) {
        var json = new LinkedHashMap<String, Object>();
        json.put("value", figure.value());
        json.put("low", figure.low());
        json.put("high", figure.high());
        json.put("unit", figure.unit());
        json.put("about", figure.about().strip());
        figures.put(figure.key(), json);
        call.println(line(figure));
      }
    } catch (IOException e) {
      call.report(new Remark(true, null, 0, 0, each.name() + ": " + Failure.describe(e, call)));
    }
    call.println("");
    return figures;
  }

  private static String line(Figure figure) {
    var range =
        figure.low() < figure.high()
            ? "(" + brief(figure.low()) + " to " + brief(figure.high()) + ")"
            : "";
    return "  %-42s%8s %-15s%s"
        .formatted(figure.about(), brief(figure.value()), figure.unit(), range)
        .stripTrailing();
  }

  private static String brief(double value) {
    return !Double.isFinite(value)
        ? "-"
        : value >= 100 ? String.valueOf(Math.round(value)) : Numbers.format(value, 3);
  }
}
