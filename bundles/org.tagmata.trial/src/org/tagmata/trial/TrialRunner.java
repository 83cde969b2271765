package org.tagmata.trial;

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
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.brain.BrainCircuit;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.physics.vector.VectorEngine;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.internal.TrialBatch;
import org.tagmata.trial.internal.TrialEntrant;
import org.tagmata.trial.internal.TrialStart;
import org.tagmata.trial.internal.VariantSetup;

/**
 * Runs trials to their end on the calling thread, in batches that suit the engine. A creature's
 * failure is reported in its result, and not thrown.
 */
public final class TrialRunner {
  private TrialRunner() {}

  /** Runs the trial of one creature, and returns the joined result of the selected variants. */
  public static Result run(Genotype genotype, TrialConditions conditions) {
    return run(List.of(genotype), conditions, () -> false).get(0);
  }

  /**
   * Runs the trials of several creatures, and returns their joined results in the order of the
   * genotypes.
   *
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public static List<Result> run(
      List<Genotype> genotypes, TrialConditions conditions, BooleanSupplier cancelled) {
    return runVariants(genotypes, conditions, cancelled).stream()
        .map(each -> each.join(conditions))
        .toList();
  }

  /**
   * Runs every selected variant for each genotype, even after one has failed. Therefore neither the
   * results nor the count of steps depend on how the work is split into batches.
   *
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public static List<VariantResults> runVariants(
      List<Genotype> genotypes, TrialConditions conditions, BooleanSupplier cancelled) {
    var engine = conditions.engine().create(Engine.class);
    var variants = conditions.eachVariant();
    var outcomes = new VariantResults[genotypes.size()][variants.size()];
    var setups = new VariantSetup[variants.size()];
    var byBatchKey = new LinkedHashMap<BatchKey, List<PendingTrial>>();
    var circuits = new IdentityHashMap<BrainCircuit, Integer>();
    for (int i = 0; i < outcomes.length; i++) {
      try {
        var phenotype = Phenotype.of(genotypes.get(i));
        var entrant = TrialEntrant.of(phenotype.anatomy(), phenotype, null, engine, conditions);
        var entrantKey = entrant.batchKey(engine);
        int circuit = circuits.computeIfAbsent(phenotype.circuit(), key -> circuits.size());
        for (int k = 0; k < setups.length; k++) {
          setups[k] = setups[k] == null ? setUp(variants.get(k), outcomes[i], k) : setups[k];
          if (setups[k] != null) {
            // Only a vector engine can give each world a step of its own.
            var key =
                new BatchKey(
                    entrantKey, setups[k].hasGround(), engine instanceof VectorEngine ? 0 : k);
            var pendingTrial =
                new PendingTrial(new TrialStart(entrant, setups[k]), circuit, outcomes[i], k);
            byBatchKey.computeIfAbsent(key, absent -> new ArrayList<>()).add(pendingTrial);
          }
        }
      } catch (RuntimeException e) {
        Arrays.fill(outcomes[i], failed(e));
      }
    }
    for (var pending : byBatchKey.values()) {
      // Lanes with the same wiring share a brain's kernels, and those with the same step end
      // together.
      pending.sort(
          Comparator.comparingInt(PendingTrial::circuit)
              .thenComparingDouble(pendingTrial -> pendingTrial.start().setup().step()));
      // Each batch runs to its end before the next starts, so that it stays in the processor's
      // cache.
      int grain = pending.size() > 1 ? Math.max(1, engine.batchGrain()) : 1;
      for (int from = 0; from < pending.size(); from += grain) {
        run(engine, pending.subList(from, Math.min(pending.size(), from + grain)), cancelled);
      }
    }
    return Arrays.stream(outcomes)
        .map(each -> Arrays.stream(each).reduce(VariantResults::plus).orElseThrow())
        .toList();
  }

  /** What the trials of one batch must have in common. */
  private record BatchKey(Object entrantKey, boolean ground, int variant) {}

  /** A trial that is waiting to run, with the array and the index at which its outcome belongs. */
  private record PendingTrial(
      TrialStart start, int circuit, VariantResults[] outcomes, int variant) {}

  /**
   * Returns a variant's set-up. If its terrain throws, records that failure as the outcome and
   * returns null.
   */
  private static @Nullable VariantSetup setUp(
      TrialConditions variant, VariantResults[] outcomes, int index) {
    try {
      return VariantSetup.of(variant);
    } catch (TrialFailure e) {
      outcomes[index] = failed(e);
      return null;
    }
  }

  private static VariantResults failed(RuntimeException cause) {
    return new VariantResults(List.of(Result.failed(TrialFailure.reasonFor(cause), 0)), 0);
  }

  private static void run(Engine engine, List<PendingTrial> pending, BooleanSupplier cancelled) {
    try (var batch = new TrialBatch(engine, pending.stream().map(PendingTrial::start).toList())) {
      while (batch.isRunning()) {
        if (cancelled.getAsBoolean()) {
          throw new CancellationException();
        }
        batch.step();
      }
      var states = batch.trials();
      for (int i = 0; i < pending.size(); i++) {
        var result = Objects.requireNonNull(states.get(i).result());
        var samples = states.get(i).inputSamples();
        pending.get(i).outcomes()[pending.get(i).variant()] =
            new VariantResults(
                List.of(result),
                states.get(i).steps(),
                samples.count() == 0 ? List.of() : List.of(samples));
      }
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      // An engine or a plug-in cannot say which world made it throw, so each world is run again
      // alone.
      for (var pendingTrial : pending) {
        if (pending.size() == 1) {
          pendingTrial.outcomes()[pendingTrial.variant()] = failed(e);
        } else {
          run(engine, List.of(pendingTrial), cancelled);
        }
      }
    }
  }
}
