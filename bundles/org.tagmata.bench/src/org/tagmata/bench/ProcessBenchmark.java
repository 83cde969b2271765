package org.tagmata.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.hipparchus.stat.regression.SimpleRegression;
import org.tagmata.runs.files.RunLayout;
import org.tagmata.runs.store.Run;

/**
 * The benchmarks that start Tagmata in a new process, as a user does: the time to start up, and the
 * growth of a long run.
 */
final class ProcessBenchmark {
  private static final int POPULATION = 250;
  private static final long POLL_NANOS = 500_000_000;

  private ProcessBenchmark() {}

  static List<BenchmarkMetric> startUp(BenchmarkSession bench) throws IOException {
    var script = bench.example(BenchmarkScene.QUADRUPED.example()).toString();
    var rounds =
        bench.measureInRounds(
            () -> secondsToRun(bench, "--version"), () -> secondsToRun(bench, "check", script));
    return List.of(
        BenchmarkMetric.of("ratio", "check / --version", "", rounds.ratio(1, 0)),
        BenchmarkMetric.of("version", "--version", "s", rounds.of(0)),
        BenchmarkMetric.of("check", "check", "s", rounds.of(1)));
  }

  /**
   * Measures the disk use of a long run in a small heap, and whether its generations slow down.
   * Each trial has a single step, so that any cost which grows with the run stands out.
   */
  static List<BenchmarkMetric> longRun(BenchmarkSession bench) throws IOException {
    var script = bench.example(BenchmarkScene.QUADRUPED.example(), "trial run 1 steps");
    var folder = bench.newScratchPath();
    // Two members of each generation survive into the next, so they are not new creatures.
    int generations = bench.size(100_000, 1_000_000) / (POPULATION - 2) + 1;
    var options = "--threads 1 --population " + POPULATION + " --generations " + generations;
    var arguments =
        new ArrayList<>(List.of("evolve", script.toString(), "--out", folder.toString()));
    arguments.addAll(List.of(options.split(" ", -1)));
    var child = ChildProcess.start(bench, " -Xmx512m", arguments);
    var cpuNanosByGeneration = new TreeMap<Integer, Double>();
    while (child.process().isAlive()) {
      LockSupport.parkNanos(POLL_NANOS);
      if (Files.exists(folder.resolve(RunLayout.CHAMPION))) {
        int generationsDone = Run.open(folder).status().generations();
        child
            .process()
            .info()
            .totalCpuDuration()
            .ifPresent(
                time -> cpuNanosByGeneration.putIfAbsent(generationsDone, (double) time.toNanos()));
      }
    }
    child.await();
    double creatures = (double) Run.open(folder).status().trials();
    int fifth = generations / 5;
    // The first fifth is left out, because the JIT compiler is still working then.
    double early = cpuNanosPerGeneration(cpuNanosByGeneration.subMap(fifth, 2 * fifth));
    double late =
        cpuNanosPerGeneration(cpuNanosByGeneration.subMap(generations - fifth, generations));
    try (var files = Files.walk(folder)) {
      long bytes =
          files.filter(Files::isRegularFile).mapToLong(each -> each.toFile().length()).sum();
      return List.of(
          BenchmarkMetric.of("creatures", "creatures made in a heap of 512 MB", "", creatures),
          BenchmarkMetric.of("disk", "disk", "bytes/creature", (double) bytes / creatures),
          BenchmarkMetric.of("ratio", "a late generation / an early one", "", late / early));
    }
  }

  /** Returns the path of the {@code tagmata} start script. */
  static String launcher() throws IOException {
    var launcher = System.getProperty("tagmata.launcher");
    if (launcher == null) {
      throw new IOException("this case needs Tagmata to be started by its script");
    }
    return launcher;
  }

  /**
   * Returns the slope of a least-squares line through the samples, or NaN if the generations passed
   * too fast to be sampled.
   */
  private static double cpuNanosPerGeneration(SortedMap<Integer, Double> cpuNanosByGeneration) {
    var regression = new SimpleRegression();
    cpuNanosByGeneration.forEach((generations, nanos) -> regression.addData(generations, nanos));
    return regression.getSlope();
  }

  private static double secondsToRun(BenchmarkSession bench, String... arguments)
      throws IOException {
    long before = System.nanoTime();
    ChildProcess.start(bench, "", List.of(arguments)).await();
    return (double) (System.nanoTime() - before) / 1e9;
  }

  private record ChildProcess(String command, Process process, Path log) {
    /**
     * Starts a {@code tagmata} command with additional JVM options, and logs its output to a
     * scratch file.
     */
    static ChildProcess start(BenchmarkSession bench, String options, List<String> arguments)
        throws IOException {
      var log = bench.newScratchPath();
      var builder =
          new ProcessBuilder(launcher()).redirectErrorStream(true).redirectOutput(log.toFile());
      builder.command().addAll(arguments);
      builder.environment().merge("TAGMATA_OPTS", options, String::concat);
      return new ChildProcess(arguments.get(0), builder.start(), log);
    }

    void await() throws IOException {
      int status = process.onExit().join().exitValue();
      if (status != 0) {
        var last = Files.readAllLines(log).stream().reduce((first, second) -> second).orElse("");
        throw new IOException("'tagmata " + command + "' ended with " + status + ": " + last);
      }
    }
  }
}
