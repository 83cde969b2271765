package org.tagmata.runs.driver;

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
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;
import org.tagmata.trial.BatchPlanner;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * An evaluator that runs trials on a pool of threads on this machine. Whichever thread is free
 * takes the next batch, so that trials of very different lengths keep all threads busy.
 */
public final class ThreadedEvaluator implements TrialEvaluator {
  /** The number of pieces for each thread that {@link #computeAll} cuts its work into. */
  private static final int PIECES_PER_THREAD = 16;

  private final int threads;
  private final ExecutorService pool;

  /** Creates an evaluator with a pool of daemon threads, which {@link #close} shuts down. */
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
  public List<VariantResults> evaluateVariants(
      List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
    var engine = conditions.engine().create(Engine.class);
    var draw = conditions.selection();
    var tasks = BatchPlanner.tasks(genotypes, engine, threads, draw.count());
    // The results are indexed by creature, and then by the first variant of each of its tasks.
    var results = new VariantResults[genotypes.size()][draw.count()];
    var next = new AtomicInteger();
    var failed = new AtomicBoolean();
    BooleanSupplier cancelled = () -> failed.get() || progress.cancelled();
    Runnable work =
        () -> {
          int taskIndex;
          while (!cancelled.getAsBoolean() && (taskIndex = next.getAndIncrement()) < tasks.size()) {
            var task = tasks.get(taskIndex);
            int[] indices = task.creatureIndices();
            var batch = Arrays.stream(indices).mapToObj(genotypes::get).toList();
            var done =
                TrialRunner.runVariants(
                    batch,
                    conditions.variants(draw.first() + task.first(), task.count()),
                    cancelled);
            for (int i = 0; i < indices.length; i++) {
              results[indices[i]][task.first()] = done.get(i);
            }
            progress.finished(task.first() == 0 ? indices.length : 0);
          }
        };
    var workers = new ArrayList<CompletableFuture<Void>>();
    for (int i = 0; i < Math.min(threads, tasks.size()); i++) {
      workers.add(
          CompletableFuture.runAsync(work, pool)
              .whenComplete((done, failure) -> failed.compareAndSet(false, failure != null)));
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
  public <T> List<T> computeAll(int count, IntFunction<T> function) {
    int size = Math.max(1, count / (threads * PIECES_PER_THREAD));
    var pieces = new ArrayList<CompletableFuture<List<T>>>();
    for (int from = 0; from < count; from += size) {
      var indices = IntStream.range(from, Math.min(count, from + size));
      pieces.add(CompletableFuture.supplyAsync(() -> indices.mapToObj(function).toList(), pool));
    }
    awaitAll(pieces);
    return pieces.stream().flatMap(piece -> piece.join().stream()).toList();
  }

  @Override
  public void close() {
    pool.shutdown();
  }

  /**
   * Waits for all workers, and rethrows the first exception that is not merely the cancellation
   * caused by another.
   */
  private static void awaitAll(List<? extends CompletableFuture<?>> workers) {
    Throwable failure = null;
    for (var worker : workers) {
      try {
        worker.join();
      } catch (CompletionException e) {
        if (failure == null && !(e.getCause() instanceof CancellationException)) {
          failure = e.getCause();
        }
      }
    }
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }
}
