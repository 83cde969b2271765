package org.tagmata.cli.internal;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.internal.report.CreatureTable;
import org.tagmata.runs.internal.report.Page;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code report} command, which describes runs in an HTML page or lists their creatures as CSV.
 */
@Command(
    name = "report",
    description = {
      "Describes runs in a page, or lists their creatures in a table.",
      "The page has plots, statistics and moving champions; the table scores, measures and genes."
    },
    footer = {
      "  tagmata report runs/walk-1 -o walk.html",
      "  tagmata report runs/random-1 runs/neat-1 -o compared.html",
      "  tagmata report runs/walk-1 -o walk.csv"
    })
final class ReportCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "RUN",
      description = "Runs, or folders made by --repeat or --set. They may still be running.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Ends in .html or .csv.")
  private Path out = Path.of("");

  @Option(
      names = "--replays",
      paramLabel = "N",
      description =
          "The most creatures that move in a page; by default " + Page.USUAL_REPLAYS + ".")
  private @Nullable Integer replays;

  @Override
  public void run(Call call) throws IOException {
    var name = out.toString().toLowerCase(Locale.ROOT);
    boolean page = name.endsWith(".html") || name.endsWith(".htm");
    if (!page && !name.endsWith(".csv")) {
      throw Failure.wrongCall("a report's name must end in .html or .csv, unlike '" + out + "'");
    } else if (replays != null && !page) {
      throw Failure.wrongCall("--replays is only for an .html report");
    } else if (replays != null && replays < 0) {
      throw Failure.wrongCall("--replays must be at least 0, not " + replays);
    }
    var runs = open(call);
    Files.createDirectories(call.resolve(out).resolveSibling(""));
    var inputs = runs.stream().map(run -> run.folder().resolve("generations.csv")).toList();
    var file = Outputs.check(call, out, inputs).normalize();
    Function<Run, String> label = run -> call.shown(run.folder());
    int moving = Objects.requireNonNullElse(replays, Page.USUAL_REPLAYS);
    call.result("runs", runs.size());
    Outputs.write(
        call,
        file,
        bytes -> {
          var text = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
          try (var progress = new TaskProgress(call, "filming the replays")) {
            call.result(
                "creatures",
                page
                    ? Page.write(runs, moving, call::warn, progress, text)
                    : CreatureTable.write(runs, label, text));
          } catch (RunException e) {
            // A run could not be read. Without this, the message would blame the output file.
            throw Failure.badFiles(Failure.describe(e, call));
          }
          text.flush();
        });
    call.put("file", file);
    call.row("file", call.shown(file), "");
  }

  /**
   * Opens the runs in the named folders. A run that is named twice is returned once.
   */
  private List<Run> open(Call call) throws IOException {
    var found = new LinkedHashMap<Path, Run>();
    for (var folder : folders) {
      for (var run : Run.openAll(call.resolve(folder))) {
        found.putIfAbsent(run.folder().toRealPath(), run);
      }
    }
    return List.copyOf(found.values());
  }
}
