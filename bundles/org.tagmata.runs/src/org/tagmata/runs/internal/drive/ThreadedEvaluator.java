package org.tagmata.runs.internal.drive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/**
 * Runs trials on this machine. Whichever thread is free takes the next batch, so trials of very
 * different lengths keep all of them busy.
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
  public List<Result> evaluate(List<Genotype> genotypes, Conditions conditions, Progress progress) {
    var batches = Batches.cut(genotypes, conditions.engine().create(Engine.class), threads);
    var results = new Result[genotypes.size()];
    var next = new AtomicInteger();
    var broken = new AtomicBoolean();
    BooleanSupplier cancelled = () -> broken.get() || progress.cancelled();
    Runnable work =
        () -> {
          int turn;
          while (!cancelled.getAsBoolean() && (turn = next.getAndIncrement()) < batches.size()) {
            int[] places = batches.get(turn);
            var batch = Arrays.stream(places).mapToObj(genotypes::get).toList();
            var done = Trials.run(batch, conditions, cancelled);
            for (int i = 0; i < places.length; i++) {
              results[places[i]] = done.get(i);
            }
            progress.finished(places.length);
          }
        };
    var workers = new ArrayList<CompletableFuture<Void>>();
    for (int i = 0; i < Math.min(threads, batches.size()); i++) {
      workers.add(
          CompletableFuture.runAsync(work, pool)
              .whenComplete((done, fault) -> broken.compareAndSet(false, fault != null)));
    }
    awaitAll(workers);
    // A trial that was cut short must never pass for a result.
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
    return List.of(results);
  }

  @Override
  public void close() {
    pool.shutdown();
  }

  /** Throws the first fault that is more than the echo of another. */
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
