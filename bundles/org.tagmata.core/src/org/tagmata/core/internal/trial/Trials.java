package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.brain.Circuit;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.physics.VectorEngine;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/**
 * Runs trials to their end on the calling thread, in batches that suit the engine. A creature's failure is reported in its result, and not thrown.
 */
public final class Trials {
  private Trials() {}

  /**
   * Runs the trial of one creature, and returns the joined result of the selected variants.
   */
  public static Result run(Genotype genotype, Conditions conditions) {
    return run(List.of(genotype), conditions, () -> false).get(0);
  }

  /**
   * Runs the trials of several creatures, and returns their joined results in the order of the genotypes.
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public static List<Result> run(
      List<Genotype> genotypes, Conditions conditions, BooleanSupplier cancelled) {
    return variants(genotypes, conditions, cancelled).stream()
        .map(each -> each.join(conditions))
        .toList();
  }

  /**
   * Runs every selected variant for each genotype, even after one has failed. Therefore neither the results nor the count of steps depend on how the work is split into batches.
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public static List<VariantResults> variants(
      List<Genotype> genotypes, Conditions conditions, BooleanSupplier cancelled) {
    var engine = conditions.engine().create(Engine.class);
    var variants = conditions.repeats();
    var outcomes = new VariantResults[genotypes.size()][variants.size()];
    var setups = new VariantSetup[variants.size()];
    var byPlan = new LinkedHashMap<Group, List<Job>>();
    var circuits = new IdentityHashMap<Circuit, Integer>();
    for (int i = 0; i < outcomes.length; i++) {
      try {
        var phenotype = Phenotype.of(genotypes.get(i));
        var entrant = Entrant.of(phenotype.anatomy(), phenotype, null, engine, conditions);
        var plan = entrant.plan(engine);
        int circuit = circuits.computeIfAbsent(phenotype.circuit(), key -> circuits.size());
        for (int k = 0; k < setups.length; k++) {
          setups[k] = setups[k] == null ? setUp(variants.get(k), outcomes[i], k) : setups[k];
          if (setups[k] != null) {
            // Only a vector engine can give each world a step of its own.
            var key = new Group(plan, setups[k].ground(), engine instanceof VectorEngine ? 0 : k);
            var job = new Job(new Start(entrant, setups[k]), circuit, outcomes[i], k);
            byPlan.computeIfAbsent(key, absent -> new ArrayList<>()).add(job);
          }
        }
      } catch (RuntimeException e) {
        Arrays.fill(outcomes[i], failed(e));
      }
    }
    for (var jobs : byPlan.values()) {
      // Lanes with the same wiring share a brain's kernels, and those with the same step end
      // together.
      jobs.sort(
          Comparator.comparingInt(Job::circuit)
              .thenComparingDouble(job -> job.start().setup().step()));
      // Each batch runs to its end before the next starts, so that it stays in the processor's
      // cache.
      int grain = jobs.size() > 1 ? Math.max(1, engine.batchGrain()) : 1;
      for (int from = 0; from < jobs.size(); from += grain) {
        run(engine, jobs.subList(from, Math.min(jobs.size(), from + grain)), cancelled);
      }
    }
    return Arrays.stream(outcomes)
        .map(each -> Arrays.stream(each).reduce(VariantResults::plus).orElseThrow())
        .toList();
  }

  /**
   * What the trials of one batch must have in common.
   */
  private record Group(Object plan, boolean ground, int variant) {}

  /**
   * A trial that is waiting to run, with the array and the index at which its outcome belongs.
   */
  private record Job(Start start, int circuit, VariantResults[] outcomes, int variant) {}

  /**
   * Returns a variant's set-up. If its terrain throws, records that failure as the outcome and returns null.
   */
  private static @Nullable VariantSetup setUp(
      Conditions variant, VariantResults[] outcomes, int index) {
    try {
      return VariantSetup.of(variant);
    } catch (Failure e) {
      outcomes[index] = failed(e);
      return null;
    }
  }

  private static VariantResults failed(RuntimeException cause) {
    return new VariantResults(List.of(Result.failed(Failure.reason(cause), 0)), 0);
  }

  private static void run(Engine engine, List<Job> jobs, BooleanSupplier cancelled) {
    try (var batch = new Batch(engine, jobs.stream().map(Job::start).toList())) {
      while (batch.isRunning()) {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
        batch.step();
      }
      var courses = batch.courses();
      for (int i = 0; i < jobs.size(); i++) {
        var result = Objects.requireNonNull(courses.get(i).result());
        jobs.get(i).outcomes()[jobs.get(i).variant()] =
            new VariantResults(List.of(result), courses.get(i).steps());
      }
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      // An engine or a plug-in cannot say which world made it throw, so each world is run again
      // alone.
      for (var job : jobs) {
        if (jobs.size() == 1) {
          job.outcomes()[job.variant()] = failed(e);
        } else {
          run(engine, List.of(job), cancelled);
        }
      }
    }
  }
}
