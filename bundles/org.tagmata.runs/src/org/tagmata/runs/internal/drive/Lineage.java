package org.tagmata.runs.internal.drive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.StagePlan.Keep;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.RunWriter;

/**
 * Derives from a run's recorded generations what the next one needs: the population, the champion, a stage's founders and the finalists. Creatures are always read back from the database, so that a resumed run takes the same path as an uninterrupted one.
 */
final class Lineage {
  private final Plan plan;
  private final RunWriter writer;

  /**
   * The first and last generation of each stage that has begun.
   */
  private final List<Span> spans = new ArrayList<>();

  Lineage(Plan plan, RunWriter writer) {
    this.plan = plan;
    this.writer = writer;
  }

  void add(GenerationRecord generation) {
    int stage = generation.stage();
    if (stage == spans.size()) {
      spans.add(new Span(generation, generation, Tally.NONE));
    }
    var span = spans.get(stage);
    var tally = span.tally().after(generation.born(), generation.championScore());
    spans.set(stage, new Span(span.first(), generation, tally));
  }

  /**
   * Returns the stage of the last generation, or 0 if there is no generation.
   */
  int stage() {
    return Math.max(0, spans.size() - 1);
  }

  int generations() {
    return spans.isEmpty() ? 0 : last().number() + 1;
  }

  long trials() {
    return spans.isEmpty() ? 0 : last().trials();
  }

  double seconds() {
    return spans.isEmpty() ? 0 : last().seconds();
  }

  Tally tally(int stage) {
    return stage < spans.size() ? spans.get(stage).tally() : Tally.NONE;
  }

  /**
   * Returns the best individual of the latest stage.
   */
  Individual champion() throws RunException {
    return writer.individual(last().champion());
  }

  /**
   * Returns the trial conditions for the next generation, given the stage that it belongs to.
   */
  Conditions conditions(int stage) throws RunException {
    boolean opposed = !spans.isEmpty() && plan.stages().get(stage).conditions().rules().contest();
    return plan.conditions(stage, generations(), opposed ? champion().genotype() : null);
  }

  /**
   * Returns the members of a stage's last generation.
   */
  List<Individual> population(int stage) throws RunException {
    return individuals(writer.memberIds(spans.get(stage).last().number()));
  }

  /**
   * Returns whether an individual's recorded score is valid in a stage, which it is if it was earned under the same conditions.
   */
  boolean holds(Individual individual, int stage) {
    int born = 0;
    while (born < stage && individual.id() > spans.get(born).last().trials()) {
      born++;
    }
    var stages = plan.stages();
    var conditions = stages.get(stage).conditions();
    return !conditions.shifting()
        && (born == stage || stages.get(born).conditions().equals(conditions));
  }

  /**
   * Returns the candidates that a stage starts from: the script's creatures for the first stage, and for a later one those that the previous stage keeps. There is at least one.
   */
  List<Candidate> founders(int stage, Observer observer) throws RunException {
    if (stage == 0) {
      return plan.founders().stream().map(each -> Candidate.child(each)).toList();
    }
    var before = plan.stages().get(stage - 1);
    var next = plan.stages().get(stage);
    List<Individual> kept;
    if (before.keep() instanceof Keep.Best best) {
      kept = best(spans.get(stage - 1), best.count());
    } else {
      double least =
          before.keep() instanceof Keep.Reached reached ? reached.score() : -Double.MAX_VALUE;
      var members = new ArrayList<>(population(stage - 1));
      long champion = spans.get(stage - 1).last().champion();
      if (next.repertoire().inheritsChampion()
          && members.stream().noneMatch(each -> each.id() == champion)) {
        members.add(writer.individual(champion));
      }
      kept =
          members.stream()
              .filter(each -> each.fitness() >= least)
              .sorted(Individual.BEST_FIRST)
              .toList();
      if (kept.isEmpty()) {
        observer.warn(
            "no creature of stage '%s' reached %s, so its best one goes on alone"
                .formatted(before.name(), Numbers.format(least, 6)));
        kept = best(spans.get(stage - 1), 1);
      }
    }
    return kept.stream()
        .map(
            each ->
                next.afresh() ? Candidate.child(each.genotype(), each) : Candidate.survivor(each))
        .toList();
  }

  /** Returns the median score of the first generation of the latest stage. */
  double firstMedian() {
    return spans.get(stage()).first().scores().median();
  }

  /**
   * Returns up to {@code count} distinct creatures of the latest stage that may be its best. If each generation has its own conditions, half of them are the leaders of recent generations, so that luck in the last one does not decide who takes part.
   */
  List<Individual> finalists(int count) throws RunException {
    var span = spans.get(stage());
    var finalists = new LinkedHashMap<Genotype, Individual>();
    var champion = champion();
    finalists.put(champion.genotype(), champion);
    if (plan.stages().get(stage()).conditions().shifting()) {
      int from = Math.max(span.first().number(), generations() - 2 * count);
      var recent = writer.run().generations(from);
      for (int i = recent.size() - 1; i >= 0 && finalists.size() < count / 2; i--) {
        var leader = writer.individual(recent.get(i).champion());
        finalists.putIfAbsent(leader.genotype(), leader);
      }
    }
    for (var each : best(span, count)) {
      if (finalists.size() < count && !writer.isScreened(each.id())) {
        finalists.putIfAbsent(each.genotype(), each);
      }
    }
    return List.copyOf(finalists.values());
  }

  /**
   * Returns the best distinct creatures of a whole stage, among those born in it and those it began with. Screened creatures rank last.
   */
  private List<Individual> best(Span span, int count) throws RunException {
    // If each generation has its own conditions, only the scores of the last one are comparable.
    boolean shifting = plan.stages().get(span.last().stage()).conditions().shifting();
    var first = shifting ? span.last() : span.first();
    var ranked = new TreeSet<>(Individual.BEST_FIRST);
    var seen = new HashSet<Genotype>();
    int skip = 0;
    for (int page = Math.min(count, 100_000); seen.size() < count; page *= 2) {
      var ids = writer.ranked(first.firstId(), span.last().trials(), skip, page);
      for (long id : ids) {
        var individual = writer.individual(id);
        if (seen.add(individual.genotype())) {
          ranked.add(individual);
        }
      }
      if (ids.size() < page) {
        break;
      }
      skip += page;
    }
    ranked.addAll(individuals(writer.memberIds(first.number())));
    var screened = new HashSet<Long>();
    for (var each : ranked) {
      if (writer.isScreened(each.id())) {
        screened.add(each.id());
      }
    }
    var different = new HashSet<Genotype>();
    return ranked.stream()
        .sorted(Comparator.comparing(each -> screened.contains(each.id())))
        .filter(each -> !each.failed() && different.add(each.genotype()))
        .limit(count)
        .toList();
  }

  private List<Individual> individuals(List<Long> ids) throws RunException {
    var individuals = new ArrayList<Individual>();
    for (long id : ids) {
      individuals.add(writer.individual(id));
    }
    return individuals;
  }

  private GenerationRecord last() {
    return spans.get(spans.size() - 1).last();
  }

  private record Span(GenerationRecord first, GenerationRecord last, Tally tally) {}
}
