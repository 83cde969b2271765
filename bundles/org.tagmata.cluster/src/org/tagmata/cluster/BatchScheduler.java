package org.tagmata.cluster;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.tagmata.cluster.WorkerPool.WorkerGroup;
import org.tagmata.cluster.internal.node.ClusterConnection;
import org.tagmata.cluster.internal.wire.BatchRequest;
import org.tagmata.cluster.internal.wire.BatchResponse;
import org.tagmata.core.engine.Engine;
import org.tagmata.trial.BatchPlanner;
import org.tagmata.trial.TrialEvaluator.EvaluationProgress;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Distributes the trials of one generation over the workers. Each worker thread has one batch at a
 * time, and a lost batch is sent again. Results are stored by the index of their genotype, so their
 * order does not depend on which worker ran them, or when.
 */
final class BatchScheduler {
  private static final int POLL_MILLIS = 50;

  /**
   * How long a connection gets no batches after it has lost one, so that a failing worker is not
   * retried in a tight loop.
   */
  private static final long BACKOFF_NANOS = 250_000_000;

  private final WorkerPool pool;
  private final BatchRequest generation;
  private final Engine engine;
  private final EvaluationProgress progress;
  private final VariantResults[] results;
  private final Deque<int[]> unsent = new ArrayDeque<>();
  private final Set<SentBatch> inFlight = new HashSet<>();
  private final BlockingQueue<SentBatch> completed = new LinkedBlockingQueue<>();
  private final Map<ClusterConnection, Integer> batchesInFlight = new HashMap<>();
  private final Map<ClusterConnection, Long> lastLossNanos = new HashMap<>();
  private boolean isSplit;
  private int recipesRequested;

  /** A batch that has been sent, with the indices of its genotypes in the generation. */
  private record SentBatch(
      ClusterConnection connection,
      int[] indices,
      CompletableFuture<ClusterConnection.Reply> reply) {}

  BatchScheduler(
      WorkerPool pool,
      BatchRequest generation,
      TrialConditions conditions,
      EvaluationProgress progress) {
    this.pool = pool;
    this.generation = generation;
    this.progress = progress;
    engine = conditions.engine().create(Engine.class);
    results = new VariantResults[generation.genotypes().size()];
    isSplit = results.length == 0;
  }

  /**
   * Sends all batches and returns their results. While there is no worker, it waits for one without
   * a time limit.
   */
  List<VariantResults> run() throws IOException {
    try {
      while (!isSplit || !unsent.isEmpty() || !inFlight.isEmpty()) {
        if (progress.cancelled()) {
          throw new CancellationException();
        }
        var groups = pool.groups();
        cancelOrphanedBatches(groups);
        int threads = groups.stream().mapToInt(WorkerGroup::threads).sum();
        if (!isSplit && threads > 0) {
          unsent.addAll(
              BatchPlanner.splitIntoBatches(
                  generation.genotypes(), engine, threads, generation.draw().count()));
          isSplit = true;
        }
        groups.forEach(group -> sendBatches(group, threads));
        var sent = completed.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (sent != null) {
          receive(sent);
        }
      }
      return List.of(results);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      inFlight.forEach(sent -> sent.reply().cancel(false));
    }
  }

  /**
   * Cancels the batches on connections that have no usable worker left, so that they are sent
   * again.
   */
  private void cancelOrphanedBatches(List<WorkerGroup> groups) {
    for (var connection : batchesInFlight.keySet()) {
      if (groups.stream().noneMatch(group -> group.connection() == connection)) {
        inFlight.stream()
            .filter(sent -> sent.connection() == connection)
            .forEach(sent -> sent.reply().cancel(false));
      }
    }
  }

  /** Sends batches to a group of workers until each of its threads has one. */
  private void sendBatches(WorkerGroup group, int threads) {
    var connection = group.connection();
    var lossNanos = lastLossNanos.get(connection);
    if (lossNanos != null && System.nanoTime() - lossNanos < BACKOFF_NANOS) {
      return;
    }
    while (!unsent.isEmpty() && batchesInFlight.getOrDefault(connection, 0) < group.threads()) {
      int[] indices = takeNextBatch(threads);
      var batch = Arrays.stream(indices).mapToObj(generation.genotypes()::get).toList();
      var request =
          new BatchRequest(generation.recipe(), generation.stage(), generation.draw(), batch);
      var sent =
          new SentBatch(
              connection,
              indices,
              connection.send(request.encode(recipesRequested > 0), group.workers()));
      recipesRequested = Math.max(0, recipesRequested - 1);
      inFlight.add(sent);
      batchesInFlight.merge(connection, 1, Integer::sum);
      sent.reply().whenComplete((reply, fault) -> completed.add(sent));
    }
  }

  /**
   * Removes the next batch from the queue: half of one thread's share of the remaining work, in
   * whole batches of the engine. This keeps messages few, and makes the last batches small enough
   * for all threads to finish together. It is guided self-scheduling (Polychronopoulos and Kuck,
   * 1987) with half the usual chunk size.
   */
  private int[] takeNextBatch(int threads) {
    int count = Math.max(1, unsent.size() / (2 * threads));
    var indices = IntStream.builder();
    for (int i = 0; i < count; i++) {
      Arrays.stream(unsent.remove()).forEach(indices);
    }
    return indices.build().toArray();
  }

  /** Stores the results of a batch, or puts the batch back in the queue if it has none. */
  private void receive(SentBatch sent) throws IOException {
    inFlight.remove(sent);
    batchesInFlight.merge(
        sent.connection(), -1, (count, change) -> count == 1 ? null : count + change);
    int[] indices = sent.indices();
    if (sent.reply().isCompletedExceptionally()) {
      lastLossNanos.put(sent.connection(), System.nanoTime());
    } else {
      var reply = sent.reply().join();
      var response = BatchResponse.decode(reply.response());
      if (response instanceof BatchResponse.Completed done) {
        for (int i = 0; i < indices.length; i++) {
          results[indices[i]] = done.results().get(i);
        }
        pool.markWorkDone();
        progress.finished(indices.length);
        return;
      } else if (response instanceof BatchResponse.Failed fault) {
        pool.exclude(reply.worker(), fault.reason());
      } else {
        // The worker lacks the run's scripts, so the next batch carries them. That worker now has a
        // free thread, which makes it the likeliest to get that batch.
        recipesRequested++;
      }
    }
    unsent.addFirst(indices);
  }
}
