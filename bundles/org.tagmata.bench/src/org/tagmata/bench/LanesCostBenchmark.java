package org.tagmata.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.compiler.Phenotype;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;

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

  private static final String WAVE =
      "sinusoidal(frequency: 1Hz in 0.5Hz .. 2Hz, amplitude: 0.2 in 0 .. 0.4)";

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
      contenders.add(stepRate(bench, walker, clauses));
    }
    var rounds = bench.measureInRounds(contenders.toArray(InterleavedRounds.Contender[]::new));
    var names = List.copyOf(worlds.keySet());
    var figures = new ArrayList<BenchmarkMetric>();
    for (int i = 1; i < names.size(); i++) {
      figures.add(
          BenchmarkMetric.of(names.get(i), names.get(i) + " / flat", "", rounds.ratio(i, 0)));
    }
    // A step of a contest moves two walkers, and a step on flat ground one.
    double[] perWalker =
        Arrays.stream(rounds.ratio(names.indexOf("contest"), 0)).map(ratio -> 2 * ratio).toArray();
    figures.add(BenchmarkMetric.of("contestant", "each walker in a contest / flat", "", perWalker));
    return figures;
  }

  /**
   * Compares the cost of a step for two snakes, of 20 and of 200 joint axes, whose rings collide
   * with each other.
   */
  static List<BenchmarkMetric> axes(BenchmarkSession bench) throws IOException {
    var clauses = "trial settle 0.5s, run 5s, size 100";
    var rounds =
        bench.measureInRounds(
            stepRate(bench, SNAKE.formatted(11), clauses),
            stepRate(bench, SNAKE.formatted(101), clauses));
    return List.of(
        BenchmarkMetric.of("ratio", "a step with 200 axes / with 20", "", rounds.ratio(0, 1)),
        BenchmarkMetric.of("large", "with 200 axes", "steps/CPU s", rounds.of(1)));
  }

  /**
   * Compares the steps per second under a reward and an ending like those of Gymnasium's tasks with
   * those under {@code distance()} alone. The ending never holds. The hopper is the cheapest body,
   * and so the worst case.
   */
  static List<BenchmarkMetric> measures(BenchmarkSession bench) throws IOException {
    var scripted =
        """
    trial run 5s, endWhen height < -1m or abs(pitch) > 2rad
    fitness integral(worldVelocity.x + 1 - 0.001 * sum(pow(actuators, 2))) + mean(torso.height)
    """;
    var figures = new ArrayList<BenchmarkMetric>();
    for (var name : List.of("hopper", "ant")) {
      var file =
          bench.example("gymnasium/" + name).resolveSibling("champions/" + name + ".creature");
      var creature = Files.readString(file);
      var rounds =
          bench.measureInRounds(
              stepRate(bench, creature, scripted), stepRate(bench, creature, "trial run 5s"));
      figures.add(BenchmarkMetric.of(name, name + ": scripted / built-in", "", rounds.ratio(0, 1)));
    }
    return figures;
  }

  /**
   * Compares the time that a run spends in trials, which any core of a cluster can take, with the
   * time between them, which the run's own machine must. Of that, most breeding is shared among its
   * threads, and the rest is serial. A ratio is the number of cores that are busy half of the time.
   */
  static List<BenchmarkMetric> cores(BenchmarkSession bench) throws IOException {
    var files = new LinkedHashMap<String, Path>();
    files.put("quadruped", bench.example("quadruped/walk"));
    files.put("sims", bench.example("sims/walk"));
    files.put("humanoid", humanoid(bench));
    var figures = new ArrayList<BenchmarkMetric>();
    for (var file : files.entrySet()) {
      var name = file.getKey();
      int generations = name.equals("humanoid") ? bench.size(3, 12) : bench.size(6, 24);
      var experiment =
          bench.loadWithDefaults(
              file.getValue(), new RunOverrides(Map.of(), null, 128, generations, null));
      var runs = new ArrayList<RunTimes>();
      var rounds =
          bench.measureInRounds(
              () -> {
                var times = RunTimes.of(experiment);
                runs.add(times);
                return times.trialsOverTheRest();
              });
      // The first run only warms the JIT up.
      double[] shared = runs.stream().skip(1).mapToDouble(RunTimes::sharedOverSerial).toArray();
      figures.add(BenchmarkMetric.of(name, name + ": trials / the rest", "", rounds.of(0)));
      figures.add(
          BenchmarkMetric.of(name + "Shared", name + ": shared work / serial work", "", shared));
    }
    return figures;
  }

  /** Writes an experiment in which Gymnasium's humanoid evolves a sine wave for each actuator. */
  private static Path humanoid(BenchmarkSession bench) throws IOException {
    var file = bench.example("sims/walk").resolveSibling("../gymnasium/humanoid.creature");
    var anatomy = Phenotype.of(ScriptLoader.onDisk().loadCreature(file).orThrow()).anatomy();
    var body = Files.readString(file);
    // The example's own brain comes last, and is replaced.
    var creature =
        new StringBuilder(body.substring(0, body.lastIndexOf("brain("))).append("brain {\n");
    for (var actuator : anatomy.actuators()) {
      creature.append(actuator.name()).append(" = ").append(WAVE).append('\n');
    }
    return writeExperiment(bench, creature + "} }", "trial run 5s evolve parameters with cmaes()");
  }

  private static Path writeExperiment(BenchmarkSession bench, String creature, String clauses)
      throws IOException {
    var folder = Files.createDirectory(bench.newScratchPath());
    Files.writeString(folder.resolve("x.creature"), creature);
    return Files.writeString(
        folder.resolve("x.experiment"), "experiment X { creature \"x.creature\" " + clauses + " }");
  }

  /** Measures the steps of a creature that fills the vectors, none of whose variants may fail. */
  private static InterleavedRounds.Contender stepRate(
      BenchmarkSession bench, String creature, String clauses) throws IOException {
    var file =
        writeExperiment(bench, creature, clauses + " evolve parameters, weights with sample()");
    var experiment = bench.loadWithDefaults(file, RunOverrides.NONE);
    var genotypes = Collections.nCopies(COPIES, experiment.plan().founders().get(0));
    return InterleavedRounds.perThreadSecond(
        () -> {
          var results = TrialRunner.runVariants(genotypes, experiment.conditions(), () -> false);
          // A variant that fails leaves its lane idle, which would pass for a slow step.
          if (results.stream().anyMatch(each -> each.failures() > 0)) {
            throw new IOException("a variant failed in the trial '" + clauses + "'");
          }
          return results.stream().mapToDouble(VariantResults::steps).sum();
        });
  }
}
