package org.tagmata.bench;

import java.util.List;
import java.util.Locale;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.tagmata.compiler.Phenotype;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * An example that also has a baseline: a version of its trial written directly against jbox2d or
 * ode4j.
 */
enum BenchmarkScene {
  CHAINS("chains/genetic", "jbox2d", "greatestX"),
  QUADRUPED("quadruped/walk", "ode4j", "distance");

  private final String example;
  private final String library;
  private final String measure;

  BenchmarkScene(String example, String library, String measure) {
    this.example = example;
    this.library = library;
    this.measure = measure;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String example() {
    return example;
  }

  String library() {
    return library;
  }

  /**
   * Returns a measurement of the baseline's trials per CPU second. The creatures are grown
   * beforehand, so growth is not timed.
   */
  InterleavedRounds.Contender baselineTrialRate(
      List<CreatureWithGenotype> specimens, TrialConditions conditions) {
    var grown = specimens.stream().map(each -> Phenotype.of(each.genotype())).toList();
    return InterleavedRounds.perCpuSecond(
        () ->
            grown.stream()
                .mapToDouble(each -> runBaseline(each, conditions))
                .filter(Double::isFinite)
                .summaryStatistics()
                .getCount());
  }

  /**
   * Returns Spearman's rank correlation between the baseline's results and the recorded ones. A
   * high value shows that the baseline simulates the same scene.
   */
  double rankAgreement(List<CreatureWithGenotype> specimens, TrialConditions conditions) {
    return new SpearmansCorrelation()
        .correlation(
            specimens.stream()
                .mapToDouble(each -> runBaseline(Phenotype.of(each.genotype()), conditions))
                .toArray(),
            specimens.stream()
                .mapToDouble(each -> each.creature().result().measures().getOrDefault(measure, 0.0))
                .toArray());
  }

  private double runBaseline(Phenotype creature, TrialConditions conditions) {
    return this == CHAINS
        ? Jbox2dChainBaseline.greatestX(creature.anatomy(), conditions)
        : Ode4jQuadrupedBaseline.distance(creature, conditions);
  }
}
