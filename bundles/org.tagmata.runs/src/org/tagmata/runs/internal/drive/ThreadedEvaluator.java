package org.tagmata.runs.internal.drive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.trial.Batches;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Genotype;

/**
 * An evaluator that runs trials on a pool of threads on this machine. Whichever thread is free takes the next batch, so that trials of very different lengths keep all threads busy.
 */
public final class ThreadedEvaluator implements Evaluator {
  private final int threads;
  private final ExecutorService pool;

  public ThreadedEvaluator(int threads) {
    this.threads = threads;
    var count = new AtomicInteger();
    pool =
        Executors.newFixedThreadPool(
            threads,
            work -> {
              var thread = new Thread(work, "Tagmata trials " + count.incrementAndGet());
              thread.setDaemon(true);
              return thread;
            });
  }

  @Override
  public List<VariantResults> variants(
      List<Genotype> genotypes, Conditions conditions, Progress progress) {
    var engine = conditions.engine().create(Engine.class);
    var draw = conditions.draw();
    var tasks = Batches.tasks(genotypes, engine, threads, draw.count());
    // The results are indexed by creature, and then by the first variant of each of its tasks.
    var results = new VariantResults[genotypes.size()][draw.count()];
    var next = new AtomicInteger();
    var broken = new AtomicBoolean();
    BooleanSupplier cancelled = () -> broken.get() || progress.cancelled();
    Runnable work =
        () -> {
          int turn;
          while (!cancelled.getAsBoolean() && (turn = next.getAndIncrement()) < tasks.size()) {
            var task = tasks.get(turn);
            int[] places = task.places();
            var batch = Arrays.stream(places).mapToObj(genotypes::get).toList();
            var done =
                Trials.variants(
                    batch,
                    conditions.variants(draw.first() + task.first(), task.count()),
                    cancelled);
            for (int i = 0; i < places.length; i++) {
              results[places[i]][task.first()] = done.get(i);
            }
            progress.finished(task.first() == 0 ? places.length : 0);
          }
        };
    var workers = new ArrayList<CompletableFuture<Void>>();
    for (int i = 0; i < Math.min(threads, tasks.size()); i++) {
      workers.add(
          CompletableFuture.runAsync(work, pool)
              .whenComplete((done, fault) -> broken.compareAndSet(false, fault != null)));
    }
    awaitAll(workers);
    // A trial that was cut short must never pass for a result.
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
    return Arrays.stream(results)
        .map(
            each ->
                Arrays.stream(each)
                    .filter(Objects::nonNull)
                    .reduce(VariantResults::plus)
                    .orElseThrow())
        .toList();
  }

  @Override
  public void close() {
    pool.shutdown();
  }

  /**
   * Waits for all workers, and rethrows the first exception that is not merely the cancellation caused by another.
   */
  private static void awaitAll(List<CompletableFuture<Void>> workers) {
    Throwable fault = null;
    for (var worker : workers) {
      try {
        worker.join();
      } catch (CompletionException e) {
        if (fault == null && !(e.getCause() instanceof CancellationException)) {
          fault = e.getCause();
        }
      }
    }
    if (fault instanceof Error error) {
      throw error;
    } else if (fault instanceof RuntimeException exception) {
      throw exception;
    }
  }
}
