package org.tagmata.bench.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Compares the wall-clock speed of a whole run on two threads with that of the same run on one.
 */
final class Scaling {
  private Scaling() {}

  static List<Figure> even(Bench bench) throws IOException {
    return compare(bench, bench.load(bench.example(Scene.QUADRUPED.example()), 100, 3, null));
  }

  /**
   * Measures scaling when trials differ in length. Most creatures fall behind the required pace and end after a second or two, while the best go on for 30 s.
   */
  static List<Figure> uneven(Bench bench) throws IOException {
    var file =
        bench.example(
            Scene.QUADRUPED.example(),
            "trial settle 0.1s, run 30s, pace 0.15m/s, remainder dropped");
    return compare(bench, bench.load(file, 100, 2, null));
  }

  static List<Figure> compare(Bench bench, Experiment experiment) throws IOException {
    var rounds =
        bench.rounds(
            Rounds.perSecond(() -> trials(experiment, 1)),
            Rounds.perSecond(() -> trials(experiment, 2)),
            Rounds.perSecond(
                () -> {
                  var other = CompletableFuture.supplyAsync(() -> trials(experiment, 1));
                  return trials(experiment, 1) + other.join();
                }));
    return List.of(
        Figure.of("ratio", "two threads / one", "", rounds.ratio(1, 0)),
        // Two independent runs show the most that this machine allows: its two processors may share
        // a core, or be busy.
        Figure.of("ceiling", "two separate runs at once / one", "", rounds.ratio(2, 0)),
        Figure.of("one", "one thread", "trials/s", rounds.of(0)));
  }

  private static double trials(Experiment experiment, int threads) {
    try {
      return (double) experiment.evolve(threads).status().trials();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
