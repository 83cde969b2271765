package org.tagmata.runs.driver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Result;
import org.tagmata.experiment.StagePlan;
import org.tagmata.runs.internal.store.EvaluatedGeneration;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Evaluates the new creatures of one generation, and spends variants only where they can change the
 * selection. Every creature gets the first few variants. The rest go to those that rank among the
 * best on these, or that beat a parent with which they compete. This is a two-round form of
 * successive halving (Jamieson and Talwalkar, 2016).
 *
 * <p>Only ranks count, so shifting or scaling the fitness does not change the choice. A search that
 * asks for probes makes the choice itself.
 */
final class VariantScreening {
  private static final String FULLY_TRIED = "fullyTried";

  private final StagePlan stage;
  private final TrialConditions conditions;
  private final CancellableTrialRunner runner;
  private final List<Candidate> candidates;
  private final List<Individual> survivors;
  private final List<VariantResults> results = new ArrayList<>();

  /** Sorting asks for each joined result many times, while no trial runs. */
  private final Map<VariantResults, Result> joined = new IdentityHashMap<>();

  /**
   * Prepares the evaluation of one generation.
   *
   * @param candidates the creatures to simulate
   * @param survivors the individuals of the generation whose earlier scores are still valid
   */
  VariantScreening(
      StagePlan stage,
      TrialConditions conditions,
      CancellableTrialRunner runner,
      List<Candidate> candidates,
      List<Individual> survivors) {
    this.stage = stage;
    this.conditions = conditions;
    this.runner = runner;
    this.candidates = candidates;
    this.survivors = survivors;
  }

  /**
   * Runs the trials, and returns the candidates as individuals with consecutive ids from {@code
   * firstId} on.
   */
  List<EvaluatedGeneration.NewIndividual> evaluate(long firstId) {
    boolean probing = candidates.stream().anyMatch(Candidate::isProbe);
    int initialVariants =
        probing
            ? stage.probeVariants()
            : isEnabled() ? conditions.rules().screening() : conditions.rules().repeats();
    var genotypes = candidates.stream().map(Candidate::genotype).toList();
    results.addAll(runner.run(genotypes, conditions.variants(1, initialVariants)));
    if (probing) {
      runRemainingVariants(initialVariants, i -> !candidates.get(i).isProbe());
    } else if (isEnabled() && !candidates.isEmpty()) {
      runRemainingVariants(initialVariants, promising());
      if (Double.isInfinite(lowestFullScore())) {
        runRemainingVariants(initialVariants, i -> true);
      }
    }
    var individuals = new ArrayList<EvaluatedGeneration.NewIndividual>();
    double[] scoreCaps = scoreCaps();
    for (int i = 0; i < candidates.size(); i++) {
      var individual = new Individual(firstId + i, genotypes.get(i), result(i));
      individuals.add(
          new EvaluatedGeneration.NewIndividual(
              individual,
              candidates.get(i).parents(),
              hasAllVariants(i) ? 0 : initialVariants,
              scoreCaps[i]));
    }
    return individuals;
  }

  /** Returns the results of each candidate's variants, once they have been evaluated. */
  List<VariantResults> results() {
    return results;
  }

  private boolean isEnabled() {
    return stage.whyScreeningIsOff().isEmpty();
  }

  /**
   * Returns a test of whether the candidate at an index deserves the remaining variants: it ranks
   * in the fully tried share, failed a variant, or is as good as a parent.
   */
  private IntPredicate promising() {
    double[] scores = indices().mapToDouble(i -> result(i).fitness()).toArray();
    double[] ranked =
        DoubleStream.concat(
                DoubleStream.of(scores), survivors.stream().mapToDouble(Individual::fitness))
            .sorted()
            .toArray();
    int keptCount = (int) Math.ceil(stage.search().number(FULLY_TRIED) * ranked.length - 1e-9);
    double threshold = ranked[ranked.length - Math.max(1, keptCount)];
    Map<Long, Double> parents = new HashMap<>();
    survivors.forEach(each -> parents.put(each.id(), each.fitness()));
    indices()
        .forEach(
            i -> candidates.get(i).individual().ifPresent(old -> parents.put(old.id(), scores[i])));
    return i ->
        scores[i] >= threshold
            || results.get(i).failures() > 0
            || candidates.get(i).parents().stream()
                .anyMatch(id -> scores[i] >= parents.getOrDefault(id, Double.POSITIVE_INFINITY));
  }

  /**
   * Runs the remaining variants for the chosen candidates, except for those that have already
   * failed too many.
   */
  private void runRemainingVariants(int initialVariants, IntPredicate chosen) {
    var rules = conditions.rules();
    int[] selected =
        indices()
            .filter(
                i ->
                    !hasAllVariants(i)
                        && results.get(i).failures() <= rules.toleratedFailures(rules.repeats()))
            .filter(chosen)
            .toArray();
    var rest =
        runner.run(
            IntStream.of(selected).mapToObj(i -> candidates.get(i).genotype()).toList(),
            conditions.variants(initialVariants + 1, rules.repeats() - initialVariants));
    for (int i = 0; i < selected.length; i++) {
      results.set(selected[i], results.get(selected[i]).plus(rest.get(i)));
    }
  }

  /**
   * Returns a cap on each candidate's score, or NaN if it needs none. The caps rank every screened
   * candidate below all that had every variant, and keep the screened in their own order.
   */
  private double[] scoreCaps() {
    double[] scoreCaps = indices().mapToDouble(i -> Double.NaN).toArray();
    var screened =
        indices()
            .filter(i -> !hasAllVariants(i) && !candidates.get(i).isProbe())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -result(i).fitness()))
            .toList();
    double ceiling = screened.isEmpty() ? 0 : lowestFullScore();
    for (int i : screened) {
      if (result(i).fitness() >= ceiling) {
        ceiling = Math.nextDown(ceiling);
        scoreCaps[i] = ceiling;
      }
    }
    return scoreCaps;
  }

  /**
   * Returns the lowest score among the creatures that had all variants, or infinity if none has a
   * score.
   */
  private double lowestFullScore() {
    return DoubleStream.concat(
            indices().filter(this::hasAllVariants).mapToDouble(i -> result(i).fitness()),
            survivors.stream().mapToDouble(Individual::fitness))
        .filter(Double::isFinite)
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private IntStream indices() {
    return IntStream.range(0, candidates.size());
  }

  private boolean hasAllVariants(int index) {
    return results.get(index).results().size() == conditions.rules().repeats();
  }

  private Result result(int index) {
    return joined.computeIfAbsent(results.get(index), each -> each.join(conditions));
  }
}
