package org.tagmata.cluster.internal.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Batches;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Structure;

/**
 * Executes batch requests on a worker. It is thread-safe, serves any number of runs at once, and caches their compiled plans and structures.
 */
public final class Workshop {
  private final Map<UUID, Plan> plans = recent(32);
  private final Map<ByteBuffer, Structure> structures = recent(1024);
  private final AtomicLong trials = new AtomicLong();
  private final Consumer<String> news;

  /**
   * Creates an executor that gives the log one line for each run that it starts to work for.
   */
  public Workshop(Consumer<String> news) {
    this.news = news;
  }

  /**
   * Returns the number of creatures that have been evaluated so far.
   */
  public long trials() {
    return trials.get();
  }

  /**
   * Decodes a request and simulates its trials on the calling thread.
   * @throws CancellationException as soon as {@code cancelled} returns true
   */
  public Answer answer(byte[] bytes, BooleanSupplier cancelled) {
    try {
      var order = Order.decode(bytes, this::structure);
      var plan = plan(order.brief());
      if (plan == null) {
        return new Answer.Unbriefed();
      }
      var conditions = order.conditions(plan);
      var genotypes = order.genotypes();
      var results = new VariantResults[genotypes.size()];
      for (int[] places :
          Batches.cut(
              genotypes, conditions.engine().create(Engine.class), 1, conditions.draw().count())) {
        var batch = Arrays.stream(places).mapToObj(genotypes::get).toList();
        var done = Trials.variants(batch, conditions, cancelled);
        for (int i = 0; i < places.length; i++) {
          results[places[i]] = done.get(i);
        }
      }
      trials.addAndGet(results.length);
      return new Answer.Done(List.of(results));
    } catch (CancellationException e) {
      throw e;
    } catch (IOException e) {
      return new Answer.Fault(String.valueOf(e.getMessage()));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return new Answer.Fault(e.toString());
    }
  }

  /**
   * Returns the run's plan, or null if it is not cached and the request does not include the scripts.
   */
  private @Nullable Plan plan(Brief brief) throws IOException {
    var plan = plans.get(brief.id());
    return plan != null || brief.bytes().length == 0 ? plan : load(brief);
  }

  private synchronized Plan load(Brief brief) throws IOException {
    var plan = plans.get(brief.id());
    if (plan == null) {
      plan = brief.recipe().plan(Path.of("the run"));
      plans.put(brief.id(), plan);
      news.accept("Working on " + plan.name() + ", seed " + plan.seed());
    }
    return plan;
  }

  private Structure structure(byte[] bytes) {
    var key = ByteBuffer.wrap(bytes);
    var structure = structures.get(key);
    if (structure == null) {
      structure = Genotypes.decode(bytes, Catalog.installed());
      structures.put(key, structure);
    }
    return structure;
  }

  private static <K, V> Map<K, V> recent(int most) {
    return Collections.synchronizedMap(
        new LinkedHashMap<K, V>(16, 0.75f, true) {
          private static final long serialVersionUID = 1L;

          @Override
          protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            return size() > most;
          }
        });
  }
}
