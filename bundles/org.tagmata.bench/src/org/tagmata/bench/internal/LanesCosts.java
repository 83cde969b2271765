package org.tagmata.bench.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Genotype;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Variant;

/**
 * Measures what terrains, large bodies and breeding cost on the {@code lanes} engine.
 */
final class LanesCosts {
  /**
   * The number of copies of a creature that it takes to fill the widest vector.
   */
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

  private LanesCosts() {}

  /**
   * Compares the steps per second of one walker in each kind of world with its steps per second on flat ground.
   */
  static List<Figure> worlds(Bench bench) throws IOException {
    var worlds = new LinkedHashMap<String, String>();
    worlds.put("flat", "trial settle 0.5s, run 5s");
    for (var terrain : List.of("rough", "steps", "water")) {
      worlds.put(terrain, "world auto() on " + terrain + "() trial settle 0.5s, run 5s");
    }
    worlds.put("contest", "place cube at (2, 0, 0) trial settle 0.5s, run 5s, opponent champion");
    var walker =
        Files.readString(bench.example("worlds/rough").resolveSibling("champions/rough.creature"));
    var sides = new ArrayList<Rounds.Side>();
    for (var clauses : worlds.values()) {
      sides.add(stepRate(bench, walker, clauses, COPIES));
    }
    var rounds = bench.rounds(sides.toArray(Rounds.Side[]::new));
    var names = List.copyOf(worlds.keySet());
    return IntStream.range(1, names.size())
        .mapToObj(i -> Figure.of(names.get(i), names.get(i) + " / flat", "", rounds.ratio(i, 0)))
        .toList();
  }

  /**
   * Compares the cost of a step for two snakes, of 20 and of 200 joint axes, whose rings collide with each other.
   */
  static List<Figure> axes(Bench bench) throws IOException {
    var clauses = "trial settle 0.5s, run 5s, size 100";
    var rounds =
        bench.rounds(
            stepRate(bench, SNAKE.formatted(11), clauses, COPIES),
            stepRate(bench, SNAKE.formatted(101), clauses, 2));
    return List.of(
        Figure.of("ratio", "a step with 200 axes / with 20", "", rounds.ratio(0, 1)),
        Figure.of("large", "with 200 axes", "steps/CPU s", rounds.of(1)));
  }

  /**
   * Compares the time that a run spends in trials, which can run on any number of cores, with the time between generations, which is serial. The ratio is about the number of cores that the run can keep busy.
   */
  static List<Figure> cores(Bench bench) throws IOException {
    var figures = new ArrayList<Figure>();
    for (var example : List.of("quadruped/walk", "sims/walk")) {
      var experiment =
          bench.loadAsIs(bench.example(example), new Variant(Map.of(), null, 128, 6, null));
      var name = example.substring(0, example.indexOf('/'));
      var rounds = bench.rounds(() -> trialsOverTheRest(experiment));
      figures.add(Figure.of(name, example + ": trials / the rest", "", rounds.of(0)));
    }
    return figures;
  }

  private static double trialsOverTheRest(Experiment experiment) throws IOException {
    try (var evaluator = new Timed()) {
      experiment.evolve(evaluator);
      return (double) evaluator.inTrials / (double) evaluator.between;
    }
  }

  private static Rounds.Side stepRate(Bench bench, String creature, String clauses, int copies)
      throws IOException {
    var folder = Files.createDirectory(bench.folder());
    Files.writeString(folder.resolve("x.creature"), creature);
    var text =
        "experiment X { creature \"x.creature\" " + clauses + " evolve parameters with sample() }";
    var experiment =
        bench.loadAsIs(Files.writeString(folder.resolve("x.experiment"), text), Variant.NONE);
    var genotypes = Collections.nCopies(copies, experiment.plan().founders().get(0));
    return Rounds.perCpuSecond(
        () ->
            (double)
                Trials.variants(genotypes, experiment.conditions(), () -> false).stream()
                    .mapToLong(VariantResults::steps)
                    .sum());
  }

  /**
   * A single-threaded evaluator that adds up the time spent inside its calls and between them.
   */
  private static final class Timed implements Evaluator {
    private final Evaluator thread = new ThreadedEvaluator(1);
    private long inTrials;
    private long between;
    private long lastEnd;

    @Override
    public List<VariantResults> variants(
        List<Genotype> genotypes, Conditions conditions, Progress progress) {
      long start = System.nanoTime();
      between += lastEnd == 0 ? 0 : start - lastEnd;
      var results = thread.variants(genotypes, conditions, progress);
      lastEnd = System.nanoTime();
      inTrials += lastEnd - start;
      return results;
    }

    @Override
    public void close() {
      thread.close();
    }
  }
}
