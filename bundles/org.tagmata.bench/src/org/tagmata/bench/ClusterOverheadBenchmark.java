package org.tagmata.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.tagmata.cluster.ClusterEvaluator;
import org.tagmata.cluster.net.ClusterKeys;
import org.tagmata.cluster.net.WorkerAddress;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.trial.TrialRunner;

/**
 * Measures what it costs a run to keep a worker supplied with batches. The worker is a real
 * process, reached over TLS on the loopback address. Each trial has a single step, so that little
 * but the overhead remains. CPU times cover only the run's process.
 */
final class ClusterOverheadBenchmark {
  private static final int THREADS = 32;
  private static final Pattern READY = Pattern.compile("Listening on (\\S+).*");

  private ClusterOverheadBenchmark() {}

  static List<BenchmarkMetric> measure(BenchmarkSession bench) throws IOException {
    var keys = bench.newScratchPath();
    ClusterKeys.create(keys);
    var worker = startWorker(keys);
    try (var output = worker.inputReader(StandardCharsets.UTF_8)) {
      var address = List.of(awaitAddress(output));
      var tls = ClusterKeys.sslContextFor(address, keys, keys);
      try (var cluster =
          new ClusterEvaluator(address, tls, new ThreadedEvaluator(1), new RunObserver() {})) {
        return measure(bench, cluster);
      }
    } finally {
      worker.destroy();
      worker.onExit().join();
    }
  }

  private static List<BenchmarkMetric> measure(BenchmarkSession bench, ClusterEvaluator cluster)
      throws IOException {
    var file = bench.example(BenchmarkScene.QUADRUPED.example(), "trial run 1 steps");
    // With at most two creatures for each thread, every batch is a single trial.
    var singleTrialBatches = bench.loadSingleTrial(file, 2 * THREADS, bench.size(40, 120), null);
    var largeBatches = bench.loadSingleTrial(file, 256 * THREADS, 2, null);
    var rounds =
        bench.measureInRounds(
            InterleavedRounds.perCpuSecond(
                () -> singleTrialBatches.evolve(cluster).status().trials()),
            InterleavedRounds.perCpuSecond(() -> largeBatches.evolve(cluster).status().trials()),
            InterleavedRounds.perSecond(() -> singleTrialBatches.evolve(cluster).status().trials()),
            () -> addedMillisPerBatch(singleTrialBatches, cluster));
    return List.of(
        BenchmarkMetric.of("overhead", "time added to a batch", "ms", rounds.of(3)),
        BenchmarkMetric.of(
            "single", "the run, with one trial a batch", OverheadBenchmark.RATE, rounds.of(0)),
        BenchmarkMetric.of(
            "wide", "the run, with 8,192 a generation", OverheadBenchmark.RATE, rounds.of(1)),
        BenchmarkMetric.of(
            "reached", "one a batch, run and worker together", "trials/s", rounds.of(2)));
  }

  /**
   * Returns how much longer one trial takes on the worker than on this thread, as a median in
   * milliseconds.
   */
  private static double addedMillisPerBatch(
      BenchmarkExperiment experiment, ClusterEvaluator cluster) {
    cluster.prepareRun(experiment.recipe(), experiment.plan());
    var creature = experiment.plan().founders().get(0);
    double[] added = new double[500];
    for (int i = 0; i < added.length; i++) {
      long start = System.nanoTime();
      cluster.evaluate(List.of(creature), experiment.conditions(), new IgnoredProgress());
      long between = System.nanoTime();
      TrialRunner.run(creature, experiment.conditions());
      added[i] = (double) ((between - start) - (System.nanoTime() - between)) / 1e6;
    }
    return FiveNumberSummary.of(added).median();
  }

  private static Process startWorker(Path keys) throws IOException {
    var options = List.of("--listen=127.0.0.1:0", "--threads=" + THREADS, "--keys=" + keys);
    var builder =
        new ProcessBuilder(ProcessBenchmark.launcher(), "worker").redirectErrorStream(true);
    builder.command().addAll(options);
    return builder.start();
  }

  /** Reads the worker's output until it prints the address on which it listens. */
  private static WorkerAddress awaitAddress(BufferedReader output) throws IOException {
    var lastLine = "";
    for (var line = output.readLine(); line != null; line = output.readLine()) {
      var ready = READY.matcher(line);
      if (ready.matches()) {
        return WorkerAddress.parse(ready.group(1));
      }
      lastLine = line;
    }
    throw new IOException("the worker did not start: " + lastLine);
  }
}
