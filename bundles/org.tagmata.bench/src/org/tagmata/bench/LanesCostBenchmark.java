package org.tagmata.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/** Measures what terrains, large bodies and breeding cost on the {@code lanes} engine. */
final class LanesCostBenchmark {
  /** The number of copies of a creature that it takes to fill the widest vector. */
  private static final int COPIES = 16;

  private static final String SNAKE =
      """
      creature Snake {
          segment ring: capsule(radius: 0.04, length: 0.1) repeat %s {
              joint spine: universal(axis: [z, y], limits: -25deg .. 25deg) -> ring { servo(torque: 5) }
              brain {
                  beat = delay(parent.beat + 0.5 * pace, time: 0.1s)
                  spine.servo = beat
              }
          }
          brain { pace = sinusoidal(frequency: 1Hz in 0.5Hz .. 2Hz) }
      }
      """;

  private LanesCostBenchmark() {}

  /**
   * Compares the steps per second of one walker in each kind of world with its steps per second on
   * flat ground.
   */
  static List<BenchmarkMetric> worlds(BenchmarkSession bench) throws IOException {
    var worlds = new LinkedHashMap<String, String>();
    worlds.put("flat", "trial settle 0.5s, run 5s");
    for (var terrain : List.of("rough", "steps", "water")) {
      worlds.put(terrain, "world auto() on " + terrain + "() trial settle 0.5s, run 5s");
    }
    worlds.put("contest", "place cube at (2, 0, 0) trial settle 0.5s, run 5s, opponent champion");
    var walker =
        Files.readString(bench.example("worlds/rough").resolveSibling("champions/rough.creature"));
    var contenders = new ArrayList<InterleavedRounds.Contender>();
    for (var clauses : worlds.values()) {
      contenders.add(stepRate(bench, walker, clauses, COPIES));
    }
    var rounds = bench.measureInRounds(contenders.toArray(InterleavedRounds.Contender[]::new));
    var names = List.copyOf(worlds.keySet());
    return IntStream.range(1, names.size())
        .mapToObj(
            i -> BenchmarkMetric.of(names.get(i), names.get(i) + " / flat", "", rounds.ratio(i, 0)))
        .toList();
  }

  /**
   * Compares the cost of a step for two snakes, of 20 and of 200 joint axes, whose rings collide
   * with each other.
   */
  static List<BenchmarkMetric> axes(BenchmarkSession bench) throws IOException {
    var clauses = "trial settle 0.5s, run 5s, size 100";
    var rounds =
        bench.measureInRounds(
            stepRate(bench, SNAKE.formatted(11), clauses, COPIES),
            stepRate(bench, SNAKE.formatted(101), clauses, 2));
    return List.of(
        BenchmarkMetric.of("ratio", "a step with 200 axes / with 20", "", rounds.ratio(0, 1)),
        BenchmarkMetric.of("large", "with 200 axes", "steps/CPU s", rounds.of(1)));
  }

  /**
   * Compares the time that a run spends in trials, which can run on any number of cores, with the
   * time between generations, which is serial. The ratio is about the number of cores that the run
   * can keep busy.
   */
  static List<BenchmarkMetric> cores(BenchmarkSession bench) throws IOException {
    var figures = new ArrayList<BenchmarkMetric>();
    for (var example : List.of("quadruped/walk", "sims/walk")) {
      var experiment =
          bench.loadWithDefaults(
              bench.example(example), new RunOverrides(Map.of(), null, 128, 6, null));
      var name = example.substring(0, example.indexOf('/'));
      var rounds = bench.measureInRounds(() -> parallelToSerialRatio(experiment));
      figures.add(BenchmarkMetric.of(name, example + ": trials / the rest", "", rounds.of(0)));
    }
    return figures;
  }

  private static double parallelToSerialRatio(BenchmarkExperiment experiment) throws IOException {
    try (var evaluator = new TimingEvaluator()) {
      experiment.evolve(evaluator);
      return (double) evaluator.nanosInTrials / (double) evaluator.nanosBetweenCalls;
    }
  }

  private static InterleavedRounds.Contender stepRate(
      BenchmarkSession bench, String creature, String clauses, int copies) throws IOException {
    var folder = Files.createDirectory(bench.newScratchPath());
    Files.writeString(folder.resolve("x.creature"), creature);
    var text =
        "experiment X { creature \"x.creature\" " + clauses + " evolve parameters with sample() }";
    var experiment =
        bench.loadWithDefaults(
            Files.writeString(folder.resolve("x.experiment"), text), RunOverrides.NONE);
    var genotypes = Collections.nCopies(copies, experiment.plan().founders().get(0));
    return InterleavedRounds.perCpuSecond(
        () ->
            (double)
                TrialRunner.runVariants(genotypes, experiment.conditions(), () -> false).stream()
                    .mapToLong(VariantResults::steps)
                    .sum());
  }

  /** A single-threaded evaluator that adds up the time spent inside its calls and between them. */
  private static final class TimingEvaluator implements TrialEvaluator {
    private final TrialEvaluator delegate = new ThreadedEvaluator(1);
    private long nanosInTrials;
    private long nanosBetweenCalls;
    private long lastEnd;

    @Override
    public List<VariantResults> evaluateVariants(
        List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
      long start = System.nanoTime();
      nanosBetweenCalls += lastEnd == 0 ? 0 : start - lastEnd;
      var results = delegate.evaluateVariants(genotypes, conditions, progress);
      lastEnd = System.nanoTime();
      nanosInTrials += lastEnd - start;
      return results;
    }

    @Override
    public void close() {
      delegate.close();
    }
  }
}
