package org.tagmata.cluster.internal.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.GenotypeCodec;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.collect.LruCache;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Structure;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.trial.BatchPlanner;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;

/**
 * Executes batch requests on a worker. It is thread-safe, serves any number of runs at once, and
 * caches their compiled plans and structures.
 */
public final class BatchExecutor {
  private final Map<UUID, ExperimentPlan> plans = Collections.synchronizedMap(new LruCache<>(32));
  private final Map<ByteBuffer, Structure> structures =
      Collections.synchronizedMap(new LruCache<>(1024));
  private final AtomicLong trials = new AtomicLong();
  private final Consumer<String> log;

  /** Creates an executor that gives the log one line for each run that it starts to work for. */
  public BatchExecutor(Consumer<String> log) {
    this.log = log;
  }

  /** Returns the number of creatures that have been evaluated so far. */
  public long finishedTrials() {
    return trials.get();
  }

  /**
   * Decodes a request and simulates its trials on the calling thread.
   *
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public BatchResponse execute(byte[] bytes, BooleanSupplier cancelled) {
    try {
      var request = BatchRequest.decode(bytes, this::decodeStructure);
      var plan = findPlan(request.recipe());
      if (plan == null) {
        return new BatchResponse.RecipeMissing();
      }
      var conditions = request.conditions(plan);
      var genotypes = request.genotypes();
      var results = new VariantResults[genotypes.size()];
      for (int[] indices :
          BatchPlanner.splitIntoBatches(
              genotypes,
              conditions.engine().create(Engine.class),
              1,
              conditions.selection().count())) {
        var batch = Arrays.stream(indices).mapToObj(genotypes::get).toList();
        var done = TrialRunner.runVariants(batch, conditions, cancelled);
        for (int i = 0; i < indices.length; i++) {
          results[indices[i]] = done.get(i);
        }
      }
      trials.addAndGet(results.length);
      return new BatchResponse.Completed(List.of(results));
    } catch (CancellationException e) {
      throw e;
    } catch (IOException e) {
      return new BatchResponse.Failed(String.valueOf(e.getMessage()));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return new BatchResponse.Failed(e.toString());
    }
  }

  /**
   * Returns the run's plan, or null if it is not cached and the request does not include the
   * scripts.
   */
  private @Nullable ExperimentPlan findPlan(EncodedRecipe recipe) throws IOException {
    var plan = plans.get(recipe.id());
    return plan != null || recipe.bytes().length == 0 ? plan : compilePlan(recipe);
  }

  private synchronized ExperimentPlan compilePlan(EncodedRecipe recipe) throws IOException {
    var plan = plans.get(recipe.id());
    if (plan == null) {
      plan = recipe.decode().plan(Path.of("the run"));
      plans.put(recipe.id(), plan);
      log.accept("Working on " + plan.name() + ", seed " + plan.seed());
    }
    return plan;
  }

  private Structure decodeStructure(byte[] bytes) {
    var key = ByteBuffer.wrap(bytes);
    var structure = structures.get(key);
    if (structure == null) {
      structure = GenotypeCodec.decodeStructure(bytes, Catalog.installed());
      structures.put(key, structure);
    }
    return structure;
  }
}
