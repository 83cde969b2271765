package org.tagmata.bench.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Spread;

/** The cases that start the product as a user does. */
final class Processes {
  private static final int POPULATION = 250;

  private Processes() {}

  static List<Figure> startUp(Bench bench) throws IOException {
    var script = bench.example(Scene.QUADRUPED.example()).toString();
    var rounds =
        bench.rounds(
            () -> seconds(bench, "", "--version"), () -> seconds(bench, "", "check", script));
    return List.of(
        Figure.of("ratio", "check / --version", "", rounds.ratio(1, 0)),
        Figure.of("version", "--version", "s", rounds.of(0)),
        Figure.of("check", "check", "s", rounds.of(1)));
  }

  /** Its trials have one step, so that all that grows with a run shows the more clearly. */
  static List<Figure> longRun(Bench bench) throws IOException {
    var script = bench.example(Scene.QUADRUPED.example(), "trial run 1 steps");
    var folder = bench.folder();
    // Two of each generation survive, and are not born again.
    int generations = bench.size(100_000, 1_000_000) / (POPULATION - 2) + 1;
    var options = "--threads 1 --population " + POPULATION + " --generations " + generations;
    var words = new ArrayList<>(List.of("evolve", script.toString(), "--out", folder.toString()));
    words.addAll(List.of(options.split(" ", -1)));
    seconds(bench, " -Xmx512m", words.toArray(String[]::new));
    var run = Run.open(folder);
    var history = run.generations(0);
    double creatures = (double) run.status().trials();
    int fifth = generations / 5;
    // In the first fifth the compiler is still at work.
    double early = medianSeconds(history.subList(fifth, 2 * fifth));
    double late = medianSeconds(history.subList(generations - fifth, generations));
    try (var files = Files.walk(folder)) {
      long bytes =
          files.filter(Files::isRegularFile).mapToLong(each -> each.toFile().length()).sum();
      return List.of(
          Figure.of("creatures", "creatures made in a heap of 512 MB", "", creatures),
          Figure.of("disk", "disk", "bytes/creature", (double) bytes / creatures),
          Figure.of("ratio", "a late generation / an early one", "", late / early));
    }
  }

  private static double medianSeconds(List<GenerationRecord> span) {
    double[] seconds = new double[span.size() - 1];
    Arrays.setAll(seconds, i -> span.get(i + 1).seconds() - span.get(i).seconds());
    return Spread.of(seconds).median();
  }

  static String launcher() throws IOException {
    var launcher = System.getProperty("tagmata.launcher");
    if (launcher == null) {
      throw new IOException("this case needs Tagmata to be started by its script");
    }
    return launcher;
  }

  /** How long a command takes, with more options for its JVM. */
  private static double seconds(Bench bench, String options, String... words) throws IOException {
    var command = new ArrayList<>(List.of(launcher()));
    command.addAll(List.of(words));
    var log = bench.folder();
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    if (!options.isEmpty()) {
      builder.environment().merge("TAGMATA_OPTS", options, String::concat);
    }
    long before = System.nanoTime();
    int status = builder.start().onExit().join().exitValue();
    double seconds = (double) (System.nanoTime() - before) / 1e9;
    if (status != 0) {
      var last = Files.readAllLines(log).stream().reduce((first, second) -> second).orElse("");
      throw new IOException("'tagmata " + words[0] + "' ended with " + status + ": " + last);
    }
    return seconds;
  }
}
