package org.tagmata.bench.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Variant;

/** The engine {@code lanes} against the library that it stands in for. */
record Lanes(Scene scene) {
  private static final String ENGINE = "lanes";
  private static final int POPULATION = 256;

  List<Figure> speed(Bench bench) throws IOException {
    var file = bench.example(scene.example());
    var lanes = bench.load(file, POPULATION, 6, ENGINE);
    var usual = bench.load(file, 40, 3, null);
    var bare = scene.bareSpeed(lanes.sample(scene == Scene.CHAINS ? 80 : 30), usual.conditions());
    var rounds = bench.rounds(lanes.speed(), bare, usual.speed());
    var library = scene.library();
    return List.of(
        Figure.of("ratio", "evolve on lanes / bare loop", "", rounds.ratio(0, 1)),
        Figure.of("evolveRatio", "evolve on lanes / evolve on " + library, "", rounds.ratio(0, 2)),
        Figure.of("lanes", "evolve on lanes", Waste.RATE, rounds.of(0)),
        Figure.of("evolve", "evolve on " + library, Waste.RATE, rounds.of(2)),
        Figure.of("bare", "bare loop", Waste.RATE, rounds.of(1)));
  }

  List<Figure> threads(Bench bench) throws IOException {
    return Scaling.compare(
        bench, bench.load(bench.example(scene.example()), POPULATION, 6, ENGINE));
  }

  /** Spearman's correlation of the scores. A creature that fails ranks last on that engine. */
  List<Figure> ranks(Bench bench) throws IOException {
    var file = bench.example(scene.example());
    var usual = bench.load(file, Variant.NONE);
    var founder = usual.plan().founders().get(0);
    var creatures =
        IntStream.range(0, bench.size(250, 1000)).mapToObj(i -> random(founder, i)).toList();
    double[] fast = scores(creatures, bench.load(file, POPULATION, 1, ENGINE).conditions());
    double[] slow = scores(creatures, usual.conditions());
    return List.of(
        Figure.of(
            "agreement", "rank agreement", "", new SpearmansCorrelation().correlation(fast, slow)),
        Figure.of("creatures", "random creatures", "", creatures.size()),
        Figure.of("failed", "of those fail on lanes", "", failures(fast)),
        Figure.of("referenceFailed", "of those fail on " + scene.library(), "", failures(slow)));
  }

  /** Of runs with the seeds from 1 on. A champion that fails on the library keeps nothing. */
  List<Figure> champions(Bench bench) throws IOException {
    var file = bench.example(scene.example());
    double[] own = new double[bench.size(3, 7)];
    double[] kept = new double[own.length];
    for (int i = 0; i < own.length; i++) {
      var variant = new Variant(Map.of(), i + 1L, POPULATION, bench.size(20, 30), ENGINE);
      var status =
          bench.load(file, variant).evolve(Runtime.getRuntime().availableProcessors()).status();
      var there = Objects.requireNonNull(status.reference(), "lanes names a reference engine");
      own[i] = status.best();
      kept[i] = there.failure() == null ? 100 * there.score() / own[i] : 0;
    }
    return List.of(
        Figure.of("kept", "share of the score kept", "%", kept),
        Figure.of("best", "score on lanes", "", own),
        Figure.of("runs", "runs", "", own.length));
  }

  private static Genotype random(Genotype founder, int index) {
    var random = RandomStream.of(index);
    return founder.with(
        founder.structure().genes().stream()
            .mapToDouble(gene -> gene.snap(random.between(gene.range().low(), gene.range().high())))
            .toArray());
  }

  private static double[] scores(List<Genotype> creatures, Conditions conditions) {
    try (var evaluator = new ThreadedEvaluator(Runtime.getRuntime().availableProcessors())) {
      return evaluator.evaluate(creatures, conditions, new Unwatched()).stream()
          .mapToDouble(Result::fitness)
          .toArray();
    }
  }

  private static int failures(double[] scores) {
    return (int) Arrays.stream(scores).filter(Double::isInfinite).count();
  }
}
