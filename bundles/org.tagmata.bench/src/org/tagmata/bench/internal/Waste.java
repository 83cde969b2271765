package org.tagmata.bench.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/**
 * Measures the time that Tagmata adds to the work of the physics libraries.
 */
final class Waste {
  static final String RATE = "trials/CPU s";

  private Waste() {}

  /**
   * Compares a whole run on one thread with the baseline, which simulates a sample of the same creatures.
   */
  static List<Figure> evolve(Bench bench, Scene scene) throws IOException {
    var file = bench.example(scene.example());
    var usual = bench.load(file, 40, 5, null);
    var sample = usual.sample(scene == Scene.CHAINS ? 80 : 30);
    var bare = scene.bareSpeed(sample, usual.conditions());
    var figures = new ArrayList<Figure>();
    Rounds rounds;
    if (scene == Scene.CHAINS) {
      rounds = bench.rounds(bare, usual.speed());
    } else {
      var clauses = "world ode4j(solver: step)\ntrial settle 0.5s, run 5s";
      var direct = bench.load(bench.example(scene.example(), clauses), 20, 2, null);
      rounds = bench.rounds(bare, usual.speed(), direct.speed());
      figures.add(
          Figure.of("stepRatio", "evolve with solver: step / bare loop", "", rounds.ratio(2, 0)));
    }
    figures.add(0, Figure.of("ratio", "evolve / bare loop", "", rounds.ratio(1, 0)));
    figures.add(Figure.of("evolve", "evolve", RATE, rounds.of(1)));
    figures.add(Figure.of("bare", "bare loop", RATE, rounds.of(0)));
    figures.add(
        Figure.of(
            "agreement",
            "rank agreement of the two",
            "",
            scene.agreement(sample, usual.conditions())));
    return figures;
  }

  /**
   * Measures the cost of varying, growing and recording a creature, in runs that give random scores in place of trials.
   */
  static List<Figure> overhead(Bench bench) throws IOException {
    var figures = new ArrayList<Figure>();
    for (var scene : Scene.values()) {
      var experiment = bench.load(bench.example(scene.example()), 256, 80, null);
      var rounds =
          bench.rounds(
              microseconds(experiment, new Lottery(true)),
              microseconds(experiment, new Lottery(false)));
      var label = scene.label();
      figures.add(Figure.of(label, label, "us/creature", rounds.of(0)));
      figures.add(
          Figure.of(
              label + "Serial", "  of that between generations", "us/creature", rounds.of(1)));
    }
    return figures;
  }

  private static Rounds.Side microseconds(Experiment experiment, Evaluator evaluator) {
    var rate = Rounds.perCpuSecond(() -> experiment.evolve(evaluator).status().trials());
    return () -> 1e6 / rate.measure();
  }

  /**
   * Gives each genotype a random score, after growing it if {@code grows} is set.
   */
  private record Lottery(boolean grows) implements Evaluator {
    @Override
    public List<VariantResults> variants(
        List<Genotype> genotypes, Conditions conditions, Progress progress) {
      var results = new ArrayList<VariantResults>();
      for (var genotype : genotypes) {
        double mass = grows ? Phenotype.of(genotype).anatomy().mass() : 1;
        var random = RandomStream.of(genotype.hashCode());
        var measures = new LinkedHashMap<String, Double>();
        conditions
            .scoring()
            .measures()
            .forEach(each -> measures.put(each.name(), mass * random.nextDouble()));
        var result = new Result(List.of(random.nextDouble()), measures, random.nextLong(), null);
        results.add(new VariantResults(Collections.nCopies(conditions.draw().count(), result), 0));
      }
      return results;
    }

    @Override
    public void close() {}
  }
}
