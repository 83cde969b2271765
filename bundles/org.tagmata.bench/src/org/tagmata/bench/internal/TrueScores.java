package org.tagmata.bench.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.search.Genotype;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Variant;

/**
 * Measures whether the score that a run prints can be trusted. Each champion is scored again on the reference engine, at shorter physics steps, and on variants that selection never saw.
 * @param population the size of the population, which is smaller than the example's own
 * @param generations the number of generations, chosen to keep the run short
 */
record TrueScores(String example, int population, int generations) {
  static final List<TrueScores> ALL =
      List.of(
          new TrueScores("avatars/locomotion", 60, 40),
          new TrueScores("sims/walk", 60, 30),
          new TrueScores("quadruped/neat", 50, 40),
          new TrueScores("animation/table", 50, 50),
          new TrueScores("chains/genetic", 30, 10));

  /**
   * The first seed that is measured. The product's defaults were tuned on lower seeds, which would flatter them.
   */
  private static final int FIRST_SEED = 101;

  /**
   * The number of unseen variants that score a champion at half the step. Half as many score it at a fifth of the step.
   */
  private static final int VARIANTS = 32;

  static final List<String> SPREADS =
      List.of(
          "stepSpread",
          "strengthSpread",
          "frictionSpread",
          "massSpread",
          "poseSpread",
          "actuatorNoise");

  /**
   * The scores of one champion.
   * @param training the score that selection saw
   * @param best the score that the run printed
   * @param gait the body lengths travelled in 5 s without tumbling, on the unseen variants
   */
  record Verdict(
      Genotype champion, double training, double best, double atHalf, double atFifth, double gait) {
    boolean hasRealGait() {
      return gait >= 3 && atHalf >= 0.7 * best;
    }
  }

  /**
   * Returns the part of the benchmark's name that identifies the example.
   */
  String label() {
    return example.substring(0, example.indexOf('/'));
  }

  List<Figure> measure(Bench bench) throws IOException {
    int seeds = bench.size(2, 10);
    var usual = new ArrayList<Verdict>();
    var single = new ArrayList<Verdict>();
    for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
      usual.add(judge(bench, "", seed));
      single.add(judge(bench, ", repeats 1", seed));
    }
    var score = Figure.of("score", "score at half the step", "", values(usual, Verdict::atHalf));
    var plain = Figure.of("singleScore", "  with repeats 1", "", values(single, Verdict::atHalf));
    var figures =
        new ArrayList<>(
            List.of(
                Figure.of("runs", "runs", "", seeds),
                count(
                    "half",
                    "keep 80% of best at half the step",
                    usual,
                    each -> each.atHalf >= 0.8 * each.best),
                count(
                    "fifth",
                    "keep 70% at a fifth of the step",
                    usual,
                    each -> each.atFifth >= 0.7 * each.best),
                count("gaits", "have a real gait", usual, Verdict::hasRealGait),
                Figure.of(
                    "kept",
                    "share kept at half the step",
                    "%",
                    values(usual, each -> 100 * each.atHalf / each.best)),
                score,
                plain,
                Figure.of(
                    "ratio",
                    "  the first median over the second",
                    "",
                    score.value() / plain.value())));
    for (var spread : SPREADS) {
      figures.add(
          Figure.of(
              spread, "kept by repeats 1 under " + spread, "%", keptUnder(bench, spread, single)));
    }
    return figures;
  }

  /**
   * Returns the percentage of its single-trial score that each champion keeps when only the given spread varies the trial.
   */
  double[] keptUnder(Bench bench, String spread, List<Verdict> verdicts) throws IOException {
    var others =
        SPREADS.stream().filter(each -> !each.equals(spread)).map(each -> ", " + each + " 0%");
    var file = bench.example(example, "$0, jitter 0deg" + others.collect(Collectors.joining()));
    var conditions = bench.loadAsIs(file, Variant.NONE).conditions().heldOut(VARIANTS / 4);
    try (var evaluator = new ThreadedEvaluator(1)) {
      return values(
          verdicts, each -> 100 * score(evaluator, each.champion, conditions) / each.training);
    }
  }

  /**
   * Evolves a champion and scores it.
   * @param settings text to append to the example's {@code trial} clause
   */
  Verdict judge(Bench bench, String settings, long seed) throws IOException {
    var file = bench.example(example, "$0" + settings);
    var experiment =
        bench.loadAsIs(file, new Variant(Map.of(), seed, population, generations, null));
    return judge(experiment.evolve(Runtime.getRuntime().availableProcessors()));
  }

  static Verdict judge(Run run) throws IOException {
    int threads = Runtime.getRuntime().availableProcessors();
    var status = run.status();
    var champion = run.genotype(status.champion());
    var unseen = run.lastConditions(run.plan()).heldOut(VARIANTS);
    var library = Reference.conditions(champion, unseen).orElse(unseen);
    var measured = status.trueScore();
    try (var evaluator = new ThreadedEvaluator(threads)) {
      return new Verdict(
          champion,
          status.training(),
          status.best(),
          score(evaluator, champion, library.halved()),
          score(evaluator, champion, library.withStep(library.step() / 5).heldOut(VARIANTS / 2)),
          measured == null ? 0 : measured.result().measures().getOrDefault("gait", 0.0));
    }
  }

  /**
   * Returns the champion's mean score over the variants. A failed variant scores 0, which in all these examples is the score of a creature that does nothing.
   */
  private static double score(Evaluator evaluator, Genotype champion, Conditions conditions) {
    return evaluator
        .variants(List.of(champion), conditions, new Unwatched())
        .get(0)
        .results()
        .stream()
        .mapToDouble(result -> result.failure() == null ? result.fitness() : 0)
        .average()
        .orElseThrow();
  }

  private static double[] values(List<Verdict> verdicts, ToDoubleFunction<Verdict> value) {
    return verdicts.stream().mapToDouble(value).toArray();
  }

  private static Figure count(
      String key, String about, List<Verdict> verdicts, Predicate<Verdict> test) {
    return Figure.of(key, about, "", (double) verdicts.stream().filter(test).count());
  }
}
