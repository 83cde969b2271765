package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.trial.Batch.Entrant;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/** Runs trials to their end on the calling thread. A creature's failure is in its result. */
public final class Trials {
  private Trials() {}

  /** One trial. */
  public static Result run(Genotype genotype, Conditions conditions) {
    return run(List.of(genotype), conditions, () -> false).get(0);
  }

  /**
   * One batch, with the results in the order of the genotypes.
   *
   * @throws CancellationException as soon as that is asked for
   */
  public static List<Result> run(
      List<Genotype> genotypes, Conditions conditions, BooleanSupplier cancelled) {
    var phenotypes = new ArrayList<Phenotype>();
    var all = new ArrayList<List<Result>>();
    var grown = new ArrayList<List<Result>>();
    for (var genotype : genotypes) {
      var results = new ArrayList<Result>();
      all.add(results);
      try {
        phenotypes.add(Phenotype.of(genotype));
        grown.add(results);
      } catch (RuntimeException e) {
        results.add(Result.failed(Failure.reason(e), 0));
      }
    }
    repeat(phenotypes, grown, conditions, cancelled);
    return all.stream().map(results -> Repeats.join(results, conditions.rules())).toList();
  }

  /** Adds to each creature's results those of the repeats that it lacks, until one fails. */
  static void repeat(
      List<Phenotype> phenotypes,
      List<List<Result>> results,
      Conditions conditions,
      BooleanSupplier cancelled) {
    var repeats = conditions.repeats();
    for (int turn = 0; turn < repeats.size(); turn++) {
      var due = new ArrayList<Integer>();
      for (int i = 0; i < phenotypes.size(); i++) {
        var own = results.get(i);
        if (own.size() == turn && (turn == 0 || own.get(turn - 1).failure() == null)) {
          due.add(i);
        }
      }
      var made = once(due.stream().map(phenotypes::get).toList(), repeats.get(turn), cancelled);
      for (int i = 0; i < due.size(); i++) {
        results.get(due.get(i)).add(made.get(i));
      }
    }
  }

  private static List<Result> once(
      List<Phenotype> phenotypes, Conditions conditions, BooleanSupplier cancelled) {
    var engine = conditions.engine().create(Engine.class);
    var results = new Result[phenotypes.size()];
    var entrants = new Entrant[results.length];
    var groups = new LinkedHashMap<Object, List<Integer>>();
    for (int i = 0; i < results.length; i++) {
      try {
        entrants[i] = Entrant.of(phenotypes.get(i), engine, conditions);
        var plan = engine.bodyPlan(entrants[i].anatomy());
        groups.computeIfAbsent(plan, key -> new ArrayList<>()).add(i);
      } catch (RuntimeException e) {
        results[i] = Result.failed(Failure.reason(e), 0);
      }
    }
    // One grain runs to its end before the next, so that it stays in the processor's cache.
    int grain = results.length > 1 ? Math.max(1, engine.batchGrain()) : 1;
    for (var group : groups.values()) {
      for (int from = 0; from < group.size(); from += grain) {
        var places = group.subList(from, Math.min(group.size(), from + grain));
        try {
          var finished =
              finish(engine, places.stream().map(i -> entrants[i]).toList(), conditions, cancelled);
          for (int i = 0; i < places.size(); i++) {
            results[places.get(i)] = finished.get(i);
          }
        } catch (Failure e) {
          // An engine cannot say which world broke it, so each is tried alone.
          for (int place : places) {
            results[place] =
                places.size() == 1
                    ? Result.failed(Failure.reason(e), 0)
                    : once(List.of(phenotypes.get(place)), conditions, cancelled).get(0);
          }
        }
      }
    }
    return Arrays.asList(results);
  }

  private static List<Result> finish(
      Engine engine, List<Entrant> entrants, Conditions conditions, BooleanSupplier cancelled) {
    try (var batch = new Batch(engine, entrants, conditions)) {
      while (batch.isRunning()) {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
        batch.step();
      }
      return batch.courses().stream()
          .map(course -> Objects.requireNonNull(course.result()))
          .toList();
    }
  }
}
