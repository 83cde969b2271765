package org.tagmata.runs.internal.drive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tagmata.core.internal.compile.StagePlan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.Brood;

/**
 * Evaluates the new creatures of one generation, and spends variants only where they can change the selection. Every creature gets the first few variants. The rest go to those that rank among the best on these, or that beat a parent with which they compete. This is a two-round form of successive halving (Jamieson and Talwalkar, 2016).
 * <p>Only ranks count, so shifting or scaling the fitness does not change the choice.
 */
final class Screening {
  private static final String SHARE = "fullyTried";

  private final StagePlan stage;
  private final Conditions conditions;
  private final TrialRunner runner;
  private final List<Candidate> untried;
  private final List<Individual> survivors;
  private final List<VariantResults> results = new ArrayList<>();

  /**
   * Prepares the evaluation of one generation.
   * @param candidates the creatures to simulate
   * @param survivors the individuals of the generation whose earlier scores are still valid
   */
  Screening(
      StagePlan stage,
      Conditions conditions,
      TrialRunner runner,
      List<Candidate> untried,
      List<Individual> survivors) {
    this.stage = stage;
    this.conditions = conditions;
    this.runner = runner;
    this.untried = untried;
    this.survivors = survivors;
  }

  /**
   * Runs the trials, and returns the candidates as individuals with consecutive ids from {@code firstId} on.
   */
  List<Brood.Birth> births(long firstId) {
    int first = applies() ? conditions.rules().screening() : conditions.rules().repeats();
    var genotypes = untried.stream().map(Candidate::genotype).toList();
    results.addAll(runner.run(genotypes, conditions.variants(1, first)));
    if (applies() && !untried.isEmpty()) {
      complete(promising());
      if (Double.isInfinite(lowestFullScore())) {
        complete(i -> true);
      }
    }
    var births = new ArrayList<Brood.Birth>();
    double[] caps = caps();
    for (int i = 0; i < untried.size(); i++) {
      var individual = new Individual(firstId + i, genotypes.get(i), result(i));
      births.add(
          new Brood.Birth(individual, untried.get(i).parents(), isFull(i) ? 0 : first, caps[i]));
    }
    return births;
  }

  private boolean applies() {
    return stage.whyUnscreened().isEmpty();
  }

  /**
   * Returns a test of whether the candidate at an index deserves the remaining variants: it ranks in the fully tried share, failed a variant, or is as good as a parent.
   */
  private IntPredicate promising() {
    double[] scores = places().mapToDouble(i -> result(i).fitness()).toArray();
    double[] ranked =
        DoubleStream.concat(
                DoubleStream.of(scores), survivors.stream().mapToDouble(Individual::fitness))
            .sorted()
            .toArray();
    int wanted = (int) Math.ceil(stage.search().number(SHARE) * ranked.length - 1e-9);
    double bar = ranked[ranked.length - Math.max(1, wanted)];
    Map<Long, Double> parents = new HashMap<>();
    survivors.forEach(each -> parents.put(each.id(), each.fitness()));
    places()
        .forEach(
            i -> untried.get(i).individual().ifPresent(old -> parents.put(old.id(), scores[i])));
    return i ->
        scores[i] >= bar
            || results.get(i).failures() > 0
            || untried.get(i).parents().stream()
                .anyMatch(id -> scores[i] >= parents.getOrDefault(id, Double.POSITIVE_INFINITY));
  }

  /**
   * Runs the remaining variants for the chosen candidates, except for those that have already failed too many.
   */
  private void complete(IntPredicate chosen) {
    var rules = conditions.rules();
    int[] due =
        places()
            .filter(
                i -> !isFull(i) && results.get(i).failures() <= rules.tolerated(rules.repeats()))
            .filter(chosen)
            .toArray();
    var rest =
        runner.run(
            IntStream.of(due).mapToObj(i -> untried.get(i).genotype()).toList(),
            conditions.variants(rules.screening() + 1, rules.repeats() - rules.screening()));
    for (int i = 0; i < due.length; i++) {
      results.set(due[i], results.get(due[i]).plus(rest.get(i)));
    }
  }

  /**
   * Returns a cap on each candidate's score, or NaN if it needs none. The caps rank every screened candidate below all that had every variant, and keep the screened in their own order.
   */
  private double[] caps() {
    double[] caps = places().mapToDouble(i -> Double.NaN).toArray();
    var screened =
        places()
            .filter(i -> !isFull(i))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -result(i).fitness()))
            .toList();
    double ceiling = screened.isEmpty() ? 0 : lowestFullScore();
    for (int i : screened) {
      if (result(i).fitness() >= ceiling) {
        ceiling = Math.nextDown(ceiling);
        caps[i] = ceiling;
      }
    }
    return caps;
  }

  /**
   * Returns the lowest score among the creatures that had all variants, or infinity if none has a score.
   */
  private double lowestFullScore() {
    return DoubleStream.concat(
            places().filter(this::isFull).mapToDouble(i -> result(i).fitness()),
            survivors.stream().mapToDouble(Individual::fitness))
        .filter(Double::isFinite)
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private IntStream places() {
    return IntStream.range(0, untried.size());
  }

  private boolean isFull(int place) {
    return results.get(place).results().size() == conditions.rules().repeats();
  }

  private Result result(int place) {
    return results.get(place).join(conditions);
  }
}
