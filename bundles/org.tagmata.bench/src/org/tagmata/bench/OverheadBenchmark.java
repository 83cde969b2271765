package org.tagmata.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/** Measures the time that Tagmata adds to the work of the physics libraries. */
final class OverheadBenchmark {
  static final String RATE = "trials/CPU s";

  private OverheadBenchmark() {}

  /**
   * Compares a whole run on one thread with the baseline, which simulates a sample of the same
   * creatures.
   */
  static List<BenchmarkMetric> evolveAgainstBaseline(BenchmarkSession bench, BenchmarkScene scene)
      throws IOException {
    var file = bench.example(scene.example());
    var withDefaultSolver = bench.loadSingleTrial(file, 40, 5, null);
    var sample = withDefaultSolver.sampleCreatures(scene == BenchmarkScene.CHAINS ? 80 : 30);
    var baseline = scene.baselineTrialRate(sample, withDefaultSolver.conditions());
    var figures = new ArrayList<BenchmarkMetric>();
    InterleavedRounds rounds;
    if (scene == BenchmarkScene.CHAINS) {
      rounds = bench.measureInRounds(baseline, withDefaultSolver.trialRate());
    } else {
      var clauses = "world ode4j(solver: step)\ntrial settle 0.5s, run 5s";
      var withExactSolver =
          bench.loadSingleTrial(bench.example(scene.example(), clauses), 20, 2, null);
      rounds =
          bench.measureInRounds(
              baseline, withDefaultSolver.trialRate(), withExactSolver.trialRate());
      figures.add(
          BenchmarkMetric.of(
              "stepRatio", "evolve with solver: step / bare loop", "", rounds.ratio(2, 0)));
    }
    figures.add(0, BenchmarkMetric.of("ratio", "evolve / bare loop", "", rounds.ratio(1, 0)));
    figures.add(BenchmarkMetric.of("evolve", "evolve", RATE, rounds.of(1)));
    figures.add(BenchmarkMetric.of("bare", "bare loop", RATE, rounds.of(0)));
    figures.add(
        BenchmarkMetric.of(
            "agreement",
            "rank agreement of the two",
            "",
            scene.rankAgreement(sample, withDefaultSolver.conditions())));
    return figures;
  }

  /**
   * Measures the cost of varying, growing and recording a creature, in runs that give random scores
   * in place of trials.
   */
  static List<BenchmarkMetric> withoutTrials(BenchmarkSession bench) throws IOException {
    var figures = new ArrayList<BenchmarkMetric>();
    for (var scene : BenchmarkScene.values()) {
      var experiment = bench.loadSingleTrial(bench.example(scene.example()), 256, 80, null);
      var rounds =
          bench.measureInRounds(
              microsecondsPerCreature(experiment, new RandomScoreEvaluator(true)),
              microsecondsPerCreature(experiment, new RandomScoreEvaluator(false)));
      var label = scene.label();
      figures.add(BenchmarkMetric.of(label, label, "us/creature", rounds.of(0)));
      figures.add(
          BenchmarkMetric.of(
              label + "Serial", "  of that between generations", "us/creature", rounds.of(1)));
    }
    return figures;
  }

  private static InterleavedRounds.Contender microsecondsPerCreature(
      BenchmarkExperiment experiment, TrialEvaluator evaluator) {
    var rate = InterleavedRounds.perCpuSecond(() -> experiment.evolve(evaluator).status().trials());
    return () -> 1e6 / rate.measure();
  }

  /** Gives each genotype a random score, after growing it if {@code grows} is set. */
  private record RandomScoreEvaluator(boolean grows) implements TrialEvaluator {
    @Override
    public List<VariantResults> evaluateVariants(
        List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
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
        results.add(
            new VariantResults(Collections.nCopies(conditions.selection().count(), result), 0));
      }
      return results;
    }

    @Override
    public void close() {}
  }
}
