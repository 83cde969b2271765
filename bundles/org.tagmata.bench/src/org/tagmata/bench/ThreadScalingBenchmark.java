package org.tagmata.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Compares the wall-clock speed of a whole run on two threads with that of the same run on one. */
final class ThreadScalingBenchmark {
  private ThreadScalingBenchmark() {}

  static List<BenchmarkMetric> evenTrials(BenchmarkSession bench) throws IOException {
    return compare(
        bench,
        bench.loadSingleTrial(bench.example(BenchmarkScene.QUADRUPED.example()), 100, 3, null));
  }

  /**
   * Measures scaling when trials differ in length. Most creatures fall behind the required pace and
   * end after a second or two, while the best go on for 30 s.
   */
  static List<BenchmarkMetric> unevenTrials(BenchmarkSession bench) throws IOException {
    var file =
        bench.example(
            BenchmarkScene.QUADRUPED.example(),
            "trial settle 0.1s, run 30s, pace 0.15m/s, remainder dropped");
    return compare(bench, bench.loadSingleTrial(file, 100, 2, null));
  }

  static List<BenchmarkMetric> compare(BenchmarkSession bench, BenchmarkExperiment experiment)
      throws IOException {
    var rounds =
        bench.measureInRounds(
            InterleavedRounds.perSecond(() -> trials(experiment, 1)),
            InterleavedRounds.perSecond(() -> trials(experiment, 2)),
            InterleavedRounds.perSecond(
                () -> {
                  var other = CompletableFuture.supplyAsync(() -> trials(experiment, 1));
                  return trials(experiment, 1) + other.join();
                }));
    return List.of(
        BenchmarkMetric.of("ratio", "two threads / one", "", rounds.ratio(1, 0)),
        // Two independent runs show the most that this machine allows: its two processors may share
        // a core, or be busy.
        BenchmarkMetric.of("ceiling", "two separate runs at once / one", "", rounds.ratio(2, 0)),
        BenchmarkMetric.of("one", "one thread", "trials/s", rounds.of(0)));
  }

  private static double trials(BenchmarkExperiment experiment, int threads) {
    try {
      return (double) experiment.evolve(threads).status().trials();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
