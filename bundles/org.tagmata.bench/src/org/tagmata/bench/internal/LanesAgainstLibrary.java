package org.tagmata.bench.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Variant;

/**
 * Compares the default engine, {@code lanes}, with its reference engine, jbox2d or ode4j, on one scene: in speed, and in whether the two agree on which creatures are good.
 */
record LanesAgainstLibrary(Scene scene) {
  private static final String RATE = "steps/CPU s";

  List<Figure> speed(Bench bench) throws IOException {
    var file = bench.example(scene.example());
    var lanes = sized(bench, 1, scene == Scene.CHAINS ? 6 : 30);
    var library = bench.load(file, 40, 3, null);
    var single = library.conditions();
    var bare = scene.bareSpeed(library.sample(scene == Scene.CHAINS ? 80 : 30), single);
    double stepsPerTrial = (single.settle() + single.run()) / single.step();
    var rounds =
        bench.rounds(lanes.stepRate(), () -> stepsPerTrial * bare.measure(), library.stepRate());
    var name = scene.library();
    return List.of(
        Figure.of("ratio", "evolve on lanes / bare loop", "", rounds.ratio(0, 1)),
        Figure.of("evolveRatio", "evolve on lanes / evolve on " + name, "", rounds.ratio(0, 2)),
        Figure.of("lanes", "evolve on lanes", RATE, rounds.of(0)),
        Figure.of("evolve", "evolve on " + name, RATE, rounds.of(2)),
        Figure.of("bare", "bare loop", RATE, rounds.of(1)));
  }

  List<Figure> threads(Bench bench) throws IOException {
    return Scaling.compare(bench, sized(bench, 1, scene == Scene.CHAINS ? 3 : 15));
  }

  /**
   * Measures Spearman's rank correlation between the scores that the two engines give to random creatures, each scored over its variants. A creature that fails on an engine ranks last there.
   */
  List<Figure> ranks(Bench bench) throws IOException {
    var experiment =
        bench.loadAsIs(bench.example(scene.example(), "trial settle 0.5s, run 5s"), Variant.NONE);
    var founder = experiment.plan().founders().get(0);
    var creatures =
        IntStream.range(0, bench.size(250, 1000)).mapToObj(i -> random(founder, i)).toList();
    double[] fast = scores(creatures, experiment.conditions());
    double[] slow =
        scores(creatures, Reference.conditions(founder, experiment.conditions()).orElseThrow());
    return List.of(
        Figure.of(
            "agreement", "rank agreement", "", new SpearmansCorrelation().correlation(fast, slow)),
        Figure.of("creatures", "random creatures", "", creatures.size()),
        Figure.of("failed", "of those fail on lanes", "", failures(fast)),
        Figure.of("referenceFailed", "of those fail on " + scene.library(), "", failures(slow)));
  }

  /**
   * Evolves runs with the seeds 1, 2, 3 and so on, and measures the share of its score that each champion keeps on the reference engine. A champion that fails there keeps nothing.
   */
  List<Figure> champions(Bench bench) throws IOException {
    double[] own = new double[bench.size(3, 7)];
    double[] kept = new double[own.length];
    for (int i = 0; i < own.length; i++) {
      var experiment = sized(bench, i + 1, scene == Scene.CHAINS ? 6 : 30);
      var status = experiment.evolve(Runtime.getRuntime().availableProcessors()).status();
      var there = Objects.requireNonNull(status.reference(), "lanes names a reference engine");
      own[i] = status.best();
      kept[i] = there.failure() == null ? 100 * there.score() / own[i] : 0;
    }
    return List.of(
        Figure.of("kept", "share of the score kept", "%", kept),
        Figure.of("best", "score on lanes", "", own),
        Figure.of("runs", "runs", "", own.length));
  }

  private Experiment sized(Bench bench, long seed, int generations) throws IOException {
    return bench.loadAsIs(
        bench.example(scene.example()), new Variant(Map.of(), seed, null, generations, null));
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
