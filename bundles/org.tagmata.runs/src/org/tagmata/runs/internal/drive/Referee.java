package org.tagmata.runs.internal.drive;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.RunWriter;

/**
 * Scores each champion of a stand-in engine on that engine's reference. Champions wait, to be tried
 * together on all threads; no search ever sees these scores.
 */
final class Referee {
  private final Plan plan;
  private final RunWriter writer;
  private final Map<Conditions, List<Individual>> waiting = new LinkedHashMap<>();
  private long latest;

  Referee(Plan plan, RunWriter writer) {
    this.plan = plan;
    this.writer = writer;
  }

  /** Takes up the champions that an earlier sitting left waiting. */
  void catchUp() throws RunException, Halt {
    for (int stage = 0; stage < plan.stages().size(); stage++) {
      var usual = plan.stages().get(stage).conditions();
      for (long id : writer.unrefereed(stage)) {
        var champion = writer.individual(id);
        if (!expect(champion, usual.shifting() ? writer.run().conditions(id, plan) : usual)) {
          break;
        }
      }
    }
  }

  /** Notes a generation's champion and its conditions, and says if it needs a second score. */
  boolean expect(Individual champion, Conditions conditions) throws Halt {
    if (champion.id() == latest) {
      return true;
    }
    latest = champion.id();
    try {
      var reference = Reference.conditions(champion.genotype(), conditions);
      reference.ifPresent(
          there -> waiting.computeIfAbsent(there, key -> new ArrayList<>()).add(champion));
      return reference.isPresent();
    } catch (RuntimeException e) {
      throw new Halt(
          "the reference engine of %s cannot be used: %s"
              .formatted(conditions.engine().word().name(), e.getMessage()));
    }
  }

  /** Tries and records all that wait, and says whether there were any. */
  boolean score(BiFunction<List<Genotype>, Conditions, List<Result>> trials) throws RunException {
    boolean any = !waiting.isEmpty();
    for (var conditions : List.copyOf(waiting.keySet())) {
      var champions = waiting.getOrDefault(conditions, List.of());
      var results = trials.apply(champions.stream().map(Individual::genotype).toList(), conditions);
      for (int i = 0; i < results.size(); i++) {
        writer.referee(champions.get(i).id(), conditions.engine().word().name(), results.get(i));
      }
      waiting.remove(conditions);
    }
    return any;
  }
}
