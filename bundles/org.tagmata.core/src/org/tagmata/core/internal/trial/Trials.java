package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
    return variants(genotypes, conditions, cancelled).stream()
        .map(each -> each.join(conditions))
        .toList();
  }

  /**
   * Runs every variant that the conditions ask for, for each genotype, whether or not one fails. So
   * neither the results nor the count of steps depend on how the work is cut into batches.
   *
   * @throws CancellationException as soon as that is asked for
   */
  public static List<VariantResults> variants(
      List<Genotype> genotypes, Conditions conditions, BooleanSupplier cancelled) {
    var all = new VariantResults[genotypes.size()];
    var phenotypes = new ArrayList<Phenotype>();
    var places = new ArrayList<Integer>();
    for (int i = 0; i < all.length; i++) {
      try {
        phenotypes.add(Phenotype.of(genotypes.get(i)));
        places.add(i);
      } catch (RuntimeException e) {
        all[i] = failed(e, conditions.draw().count());
      }
    }
    for (var variant : conditions.repeats()) {
      var made = once(phenotypes, variant, cancelled);
      for (int i = 0; i < made.size(); i++) {
        int place = places.get(i);
        all[place] = all[place] == null ? made.get(i) : all[place].plus(made.get(i));
      }
    }
    return List.of(all);
  }

  private static VariantResults failed(RuntimeException cause, int variants) {
    return new VariantResults(
        Collections.nCopies(variants, Result.failed(Failure.reason(cause), 0)), 0);
  }

  private static List<VariantResults> once(
      List<Phenotype> phenotypes, Conditions conditions, BooleanSupplier cancelled) {
    var engine = conditions.engine().create(Engine.class);
    var results = new VariantResults[phenotypes.size()];
    var entrants = new Entrant[results.length];
    var groups = new LinkedHashMap<Object, List<Integer>>();
    for (int i = 0; i < results.length; i++) {
      try {
        entrants[i] = Entrant.of(phenotypes.get(i), engine, conditions);
        var plan = engine.bodyPlan(entrants[i].anatomy());
        groups.computeIfAbsent(plan, key -> new ArrayList<>()).add(i);
      } catch (RuntimeException e) {
        results[i] = failed(e, 1);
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
                    ? failed(e, 1)
                    : once(List.of(phenotypes.get(place)), conditions, cancelled).get(0);
          }
        }
      }
    }
    return Arrays.asList(results);
  }

  private static List<VariantResults> finish(
      Engine engine, List<Entrant> entrants, Conditions conditions, BooleanSupplier cancelled) {
    try (var batch = new Batch(engine, entrants, conditions)) {
      while (batch.isRunning()) {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
        batch.step();
      }
      return batch.courses().stream()
          .map(
              course ->
                  new VariantResults(
                      List.of(Objects.requireNonNull(course.result())), course.steps()))
          .toList();
    }
  }
}
