package org.tagmata.bench.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.tagmata.cluster.internal.ClusterEvaluator;
import org.tagmata.cluster.internal.net.Address;
import org.tagmata.cluster.internal.net.Keys;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Spread;

/**
 * Measures what it costs a run to keep a worker supplied with batches. The worker is a real process, reached over TLS on the loopback address. Each trial has a single step, so that little but the overhead remains. CPU times cover only the run's process.
 */
final class Feeding {
  private static final int THREADS = 32;
  private static final Pattern READY = Pattern.compile("Listening on (\\S+).*");

  private Feeding() {}

  static List<Figure> measure(Bench bench) throws IOException {
    var keys = bench.folder();
    Keys.create(keys);
    var worker = startWorker(keys);
    try (var said = worker.inputReader(StandardCharsets.UTF_8)) {
      var address = List.of(address(said));
      var tls = Keys.choose(address, keys, keys);
      try (var cluster =
          new ClusterEvaluator(address, tls, new ThreadedEvaluator(1), new Observer() {})) {
        return measure(bench, cluster);
      }
    } finally {
      worker.destroy();
      worker.onExit().join();
    }
  }

  private static List<Figure> measure(Bench bench, ClusterEvaluator cluster) throws IOException {
    var file = bench.example(Scene.QUADRUPED.example(), "trial run 1 steps");
    // With at most two creatures for each thread, every batch is a single trial.
    var singly = bench.load(file, 2 * THREADS, bench.size(40, 120), null);
    var widely = bench.load(file, 256 * THREADS, 2, null);
    var rounds =
        bench.rounds(
            Rounds.perCpuSecond(() -> singly.evolve(cluster).status().trials()),
            Rounds.perCpuSecond(() -> widely.evolve(cluster).status().trials()),
            Rounds.perSecond(() -> singly.evolve(cluster).status().trials()),
            () -> addedMillis(singly, cluster));
    return List.of(
        Figure.of("overhead", "time added to a batch", "ms", rounds.of(3)),
        Figure.of("single", "the run, with one trial a batch", Waste.RATE, rounds.of(0)),
        Figure.of("wide", "the run, with 8,192 a generation", Waste.RATE, rounds.of(1)),
        Figure.of("reached", "one a batch, run and worker together", "trials/s", rounds.of(2)));
  }

  /**
   * Returns how much longer one trial takes on the worker than on this thread, as a median in milliseconds.
   */
  private static double addedMillis(Experiment experiment, ClusterEvaluator cluster) {
    cluster.brief(experiment.recipe(), experiment.plan());
    var creature = experiment.plan().founders().get(0);
    double[] added = new double[500];
    for (int i = 0; i < added.length; i++) {
      long start = System.nanoTime();
      cluster.evaluate(List.of(creature), experiment.conditions(), new Unwatched());
      long between = System.nanoTime();
      Trials.run(creature, experiment.conditions());
      added[i] = (double) ((between - start) - (System.nanoTime() - between)) / 1e6;
    }
    return Spread.of(added).median();
  }

  private static Process startWorker(Path keys) throws IOException {
    var options = List.of("--listen=127.0.0.1:0", "--threads=" + THREADS, "--keys=" + keys);
    var builder = new ProcessBuilder(Processes.launcher(), "worker").redirectErrorStream(true);
    builder.command().addAll(options);
    return builder.start();
  }

  /**
   * Reads the worker's output until it prints the address on which it listens.
   */
  private static Address address(BufferedReader said) throws IOException {
    var last = "";
    for (var line = said.readLine(); line != null; line = said.readLine()) {
      var ready = READY.matcher(line);
      if (ready.matches()) {
        return Address.parse(ready.group(1));
      }
      last = line;
    }
    throw new IOException("the worker did not start: " + last);
  }
}
