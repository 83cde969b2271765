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
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Genotype;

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
  public List<VariantResults> variants(
      List<Genotype> genotypes, Conditions conditions, Progress progress) {
    var engine = conditions.engine().create(Engine.class);
    var batches = Batches.cut(genotypes, engine, threads);
    var slices = slices(conditions, engine, batches.size());
    int tasks = batches.size() * slices.size();
    var results = new VariantResults[genotypes.size()][slices.size()];
    var next = new AtomicInteger();
    var broken = new AtomicBoolean();
    BooleanSupplier cancelled = () -> broken.get() || progress.cancelled();
    Runnable work =
        () -> {
          int turn;
          while (!cancelled.getAsBoolean() && (turn = next.getAndIncrement()) < tasks) {
            int[] places = batches.get(turn / slices.size());
            int slice = turn % slices.size();
            var batch = Arrays.stream(places).mapToObj(genotypes::get).toList();
            var done = Trials.variants(batch, slices.get(slice), cancelled);
            for (int i = 0; i < places.length; i++) {
              results[places[i]][slice] = done.get(i);
            }
            progress.finished(slice == 0 ? places.length : 0);
          }
        };
    var workers = new ArrayList<CompletableFuture<Void>>();
    for (int i = 0; i < Math.min(threads, tasks); i++) {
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
        .map(each -> Arrays.stream(each).reduce(VariantResults::plus).orElseThrow())
        .toList();
  }

  @Override
  public void close() {
    pool.shutdown();
  }

  /** Cuts the variants into ranges of whole vectors, if there are fewer batches than threads. */
  private List<Conditions> slices(Conditions conditions, Engine engine, int batches) {
    var draw = conditions.draw();
    int grain = Math.max(1, engine.batchGrain());
    int wanted = divideUp(threads, Math.max(1, batches));
    int width = grain * divideUp(divideUp(draw.count(), grain), wanted);
    var slices = new ArrayList<Conditions>();
    for (int done = 0; done < draw.count(); done += width) {
      slices.add(conditions.variants(draw.first() + done, Math.min(width, draw.count() - done)));
    }
    return slices;
  }

  private static int divideUp(int number, int divisor) {
    return (number + divisor - 1) / divisor;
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
