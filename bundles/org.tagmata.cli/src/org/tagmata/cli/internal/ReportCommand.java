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
import org.tagmata.runs.internal.report.CreatureTable;
import org.tagmata.runs.internal.store.Folders;
import org.tagmata.runs.internal.store.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes runs in a file. */
@Command(
    name = "report",
    description = "Lists every creature of some runs, with its score, measures and genes.",
    footer = {"  tagmata report runs/walk-1 -o walk.csv"})
final class ReportCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "RUN",
      description = "Runs, or folders made by --repeat or --set. They may still be running.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "X.csv",
      description = "The file to write.")
  private Path out;

  @Override
  public void run(Call call) throws IOException {
    var file = call.resolve(out).normalize();
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
      throw Failure.wrongCall("a report's name must end in .csv, unlike '" + out + "'");
    }
    var found = new LinkedHashMap<Path, Run>();
    for (var folder : folders) {
      for (var run : Run.openAll(call.resolve(folder))) {
        found.putIfAbsent(run.folder().toRealPath(), run);
      }
    }
    var runs = List.copyOf(found.values());
    Files.createDirectories(file.resolveSibling(""));
    call.result("runs", runs.size());
    Folders.replace(
        file,
        bytes -> {
          var text = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
          call.result(
              "creatures", CreatureTable.write(runs, run -> call.shown(run.folder()), text));
          text.flush();
        });
    call.put("file", file);
    call.row("file", call.shown(file), "");
  }
}
