package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.Arrays;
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
    var engine = conditions.engine().create(Engine.class);
    var results = new Result[genotypes.size()];
    var entrants = new ArrayList<Entrant>();
    var places = new ArrayList<Integer>();
    for (int i = 0; i < results.length; i++) {
      try {
        var phenotype = Phenotype.of(genotypes.get(i));
        entrants.add(
            Entrant.of(phenotype.anatomy(), phenotype.brain(conditions), engine, conditions));
        places.add(i);
      } catch (RuntimeException e) {
        results[i] = Result.failed(Failure.reason(e), 0);
      }
    }
    try {
      var finished =
          entrants.isEmpty() ? List.<Result>of() : finish(engine, entrants, conditions, cancelled);
      for (int i = 0; i < places.size(); i++) {
        results[places.get(i)] = finished.get(i);
      }
    } catch (Failure e) {
      // An engine cannot say which world broke it, so each is tried alone.
      for (int place : places) {
        results[place] =
            places.size() == 1
                ? Result.failed(Failure.reason(e), 0)
                : run(List.of(genotypes.get(place)), conditions, cancelled).get(0);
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
