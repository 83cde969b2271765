package org.tagmata.bench.internal;

import java.util.List;
import java.util.Locale;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.runs.internal.store.Specimen;

/**
 * An example that also has a baseline: a version of its trial written directly against jbox2d or ode4j.
 */
enum Scene {
  CHAINS("chains/genetic", "jbox2d", "greatestX"),
  QUADRUPED("quadruped/walk", "ode4j", "distance");

  private final String example;
  private final String library;
  private final String measure;

  Scene(String example, String library, String measure) {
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
   * Returns a measurement of the baseline's trials per CPU second. The creatures are grown beforehand, so growth is not timed.
   */
  Rounds.Side bareSpeed(List<Specimen> specimens, Conditions conditions) {
    var grown = specimens.stream().map(each -> Phenotype.of(each.genotype())).toList();
    return Rounds.perCpuSecond(
        () ->
            grown.stream()
                .mapToDouble(each -> bare(each, conditions))
                .filter(Double::isFinite)
                .summaryStatistics()
                .getCount());
  }

  /**
   * Returns Spearman's rank correlation between the baseline's results and the recorded ones. A high value shows that the baseline simulates the same scene.
   */
  double agreement(List<Specimen> specimens, Conditions conditions) {
    return new SpearmansCorrelation()
        .correlation(
            specimens.stream()
                .mapToDouble(each -> bare(Phenotype.of(each.genotype()), conditions))
                .toArray(),
            specimens.stream()
                .mapToDouble(each -> each.creature().result().measures().getOrDefault(measure, 0.0))
                .toArray());
  }

  private double bare(Phenotype creature, Conditions conditions) {
    return this == CHAINS
        ? BareChain.greatestX(creature.anatomy(), conditions)
        : BareQuadruped.distance(creature, conditions);
  }
}
