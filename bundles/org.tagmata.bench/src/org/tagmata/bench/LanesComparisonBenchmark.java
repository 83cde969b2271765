package org.tagmata.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.trial.ReferenceEngine;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Compares the default engine, {@code lanes}, with its reference engine, jbox2d or ode4j, on one
 * scene: in speed, and in whether the two agree on which creatures are good.
 */
record LanesComparisonBenchmark(BenchmarkScene scene) {
  private static final String RATE = "steps/CPU s";

  /** The population of the run that is timed on the reference engine. */
  private static final int REFERENCE_POPULATION = 40;

  /** The length of the run that is timed on the reference engine. */
  private static final int REFERENCE_GENERATIONS = 3;

  List<BenchmarkMetric> speed(BenchmarkSession bench) throws IOException {
    var file = bench.example(scene.example());
    var lanes = loadSized(bench, 1, generations());
    var library = bench.loadSingleTrial(file, REFERENCE_POPULATION, REFERENCE_GENERATIONS, null);
    var single = library.conditions();
    int baselineCreatures = scene == BenchmarkScene.CHAINS ? 80 : 30;
    var baseline = scene.baselineTrialRate(library.sampleCreatures(baselineCreatures), single);
    double stepsPerTrial = (single.settle() + single.run()) / single.step();
    var rounds =
        bench.measureInRounds(
            lanes.stepRate(), () -> stepsPerTrial * baseline.measure(), library.stepRate());
    var name = scene.library();
    return List.of(
        BenchmarkMetric.of("ratio", "evolve on lanes / bare loop", "", rounds.ratio(0, 1)),
        BenchmarkMetric.of(
            "evolveRatio", "evolve on lanes / evolve on " + name, "", rounds.ratio(0, 2)),
        BenchmarkMetric.of("lanes", "evolve on lanes", RATE, rounds.of(0)),
        BenchmarkMetric.of("evolve", "evolve on " + name, RATE, rounds.of(2)),
        BenchmarkMetric.of("bare", "bare loop", RATE, rounds.of(1)));
  }

  List<BenchmarkMetric> threadScaling(BenchmarkSession bench) throws IOException {
    return ThreadScalingBenchmark.compare(bench, loadSized(bench, 1, generations() / 2));
  }

  /**
   * Measures Spearman's rank correlation between the scores that the two engines give to random
   * creatures, each scored over its variants. A creature that fails on an engine ranks last there.
   */
  List<BenchmarkMetric> rankAgreement(BenchmarkSession bench) throws IOException {
    var experiment =
        bench.loadWithDefaults(
            bench.example(scene.example(), "trial settle 0.5s, run 5s"), RunOverrides.NONE);
    int creatureCount = bench.size(250, 1000);
    var founder = experiment.plan().founders().get(0);
    var creatures =
        IntStream.range(0, creatureCount).mapToObj(i -> randomGenotype(founder, i)).toList();
    double[] lanesScores = scores(creatures, experiment.conditions());
    double[] libraryScores =
        scores(
            creatures, ReferenceEngine.conditions(founder, experiment.conditions()).orElseThrow());
    return List.of(
        BenchmarkMetric.of(
            "agreement",
            "rank agreement",
            "",
            new SpearmansCorrelation().correlation(lanesScores, libraryScores)),
        BenchmarkMetric.of("creatures", "random creatures", "", creatures.size()),
        BenchmarkMetric.of("failed", "of those fail on lanes", "", countFailures(lanesScores)),
        BenchmarkMetric.of(
            "referenceFailed",
            "of those fail on " + scene.library(),
            "",
            countFailures(libraryScores)));
  }

  /**
   * Evolves runs with the seeds 1, 2, 3 and so on, and measures the share of its score that each
   * champion keeps on the reference engine. A champion that fails there keeps nothing.
   */
  List<BenchmarkMetric> championTransfer(BenchmarkSession bench) throws IOException {
    int runs = bench.size(3, 7);
    double[] lanesScores = new double[runs];
    double[] percentKept = new double[lanesScores.length];
    for (int i = 0; i < lanesScores.length; i++) {
      var experiment = loadSized(bench, i + 1, generations());
      var status = experiment.evolve(Runtime.getRuntime().availableProcessors()).status();
      var referenceScore =
          Objects.requireNonNull(status.reference(), "lanes names a reference engine");
      lanesScores[i] = status.best();
      percentKept[i] =
          referenceScore.failure() == null ? 100 * referenceScore.score() / lanesScores[i] : 0;
    }
    return List.of(
        BenchmarkMetric.of("kept", "share of the score kept", "%", percentKept),
        BenchmarkMetric.of("best", "score on lanes", "", lanesScores),
        BenchmarkMetric.of("runs", "runs", "", lanesScores.length));
  }

  /** Returns how many generations a run of this scene on {@code lanes} lasts. */
  private int generations() {
    return scene == BenchmarkScene.CHAINS ? 6 : 30;
  }

  private BenchmarkExperiment loadSized(BenchmarkSession bench, long seed, int generations)
      throws IOException {
    return bench.loadWithDefaults(
        bench.example(scene.example()), new RunOverrides(Map.of(), seed, null, generations, null));
  }

  private static Genotype randomGenotype(Genotype founder, int index) {
    var random = RandomStream.of(index);
    return founder.with(
        founder.structure().genes().stream()
            .mapToDouble(gene -> gene.snap(random.between(gene.range().low(), gene.range().high())))
            .toArray());
  }

  private static double[] scores(List<Genotype> creatures, TrialConditions conditions) {
    try (var evaluator = new ThreadedEvaluator(Runtime.getRuntime().availableProcessors())) {
      return evaluator.evaluate(creatures, conditions, new IgnoredProgress()).stream()
          .mapToDouble(Result::fitness)
          .toArray();
    }
  }

  private static int countFailures(double[] scores) {
    return (int) Arrays.stream(scores).filter(Double::isInfinite).count();
  }
}
