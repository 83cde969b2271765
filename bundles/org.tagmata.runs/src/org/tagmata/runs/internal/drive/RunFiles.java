package org.tagmata.runs.internal.drive;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tagmata.runs.internal.report.Csv;
import org.tagmata.runs.internal.store.Folders;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;

/** Keeps the files beside {@code run.db}, all of which follow from it. */
final class RunFiles {
  /** Printing is slow beside a short generation, so a new champion waits up to this long. */
  private static final long PRINT_NANOS = 1_000_000_000;

  private static final String HEADER =
      "generation,stage,trials,population,failed,best,q3,median,q1,worst,champion,champion_score";

  private final Run run;
  private final Path table;
  private long leader;
  private boolean outdated;
  private long printedNanos = System.nanoTime() - PRINT_NANOS;

  RunFiles(Run run) {
    this.run = run;
    table = run.folder().resolve("generations.csv");
  }

  /** Writes them all anew. */
  void rewrite(List<GenerationRecord> history) throws IOException {
    var scripts = run.folder().resolve("scripts");
    for (var input : run.recipe().files().entrySet()) {
      var copy = scripts;
      for (var name : input.getKey().split("[/\\\\:]+", -1)) {
        // An input may lie above the experiment's folder, but its copy must stay in this one.
        copy = copy.resolve(name.equals("..") ? "__" : name);
      }
      Files.createDirectories(copy.resolveSibling(""));
      Folders.replace(copy, out -> out.write(input.getValue()));
    }
    var text = new StringBuilder(Csv.line(List.of(HEADER.split(",", -1))));
    for (var generation : history) {
      text.append(line(generation));
    }
    outdated = !history.isEmpty();
    replace(table, text.toString());
    flush();
  }

  void append(GenerationRecord generation) throws IOException {
    Folders.append(table, line(generation));
    outdated |= generation.champion() != leader;
    leader = generation.champion();
  }

  /** Whether a new champion has waited long enough. */
  boolean isDue() {
    return outdated && System.nanoTime() - printedNanos >= PRINT_NANOS;
  }

  /** Says that the champion's script has to be printed again. */
  void outdate() {
    outdated = true;
  }

  /** Brings the champion's script up to date. */
  void flush() throws IOException {
    if (outdated) {
      replace(run.championFile(), run.script(run.status().champion()));
      outdated = false;
      printedNanos = System.nanoTime();
    }
  }

  private String line(GenerationRecord generation) {
    var scores = generation.scores();
    return Csv.line(
        List.of(
            generation.number(),
            run.stages().get(generation.stage()).name(),
            generation.trials(),
            generation.population(),
            generation.failed(),
            scores.best(),
            scores.q3(),
            scores.median(),
            scores.q1(),
            scores.worst(),
            generation.champion(),
            generation.championScore()));
  }

  private static void replace(Path file, String text) throws IOException {
    Folders.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }
}
