package org.tagmata.cluster.internal;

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
import org.tagmata.cluster.internal.Staff.Crew;
import org.tagmata.cluster.internal.node.Ring;
import org.tagmata.cluster.internal.wire.Answer;
import org.tagmata.cluster.internal.wire.Order;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.trial.Batches;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator.Progress;
import org.tagmata.core.internal.trial.VariantResults;

/**
 * Distributes the trials of one generation over the workers. Each worker thread has one batch at a time, and a lost batch is sent again. Results are stored by the index of their genotype, so their order does not depend on which worker ran them, or when.
 */
final class Round {
  private static final int POLL_MILLIS = 50;

  /**
   * How long a connection gets no batches after it has lost one, so that a failing worker is not retried in a tight loop.
   */
  private static final long REST_NANOS = 250_000_000;

  private final Staff staff;
  private final Order whole;
  private final Engine engine;
  private final Progress progress;
  private final VariantResults[] results;
  private final Deque<int[]> unsent = new ArrayDeque<>();
  private final Set<Flight> flying = new HashSet<>();
  private final BlockingQueue<Flight> landed = new LinkedBlockingQueue<>();
  private final Map<Ring, Integer> held = new HashMap<>();
  private final Map<Ring, Long> lostAt = new HashMap<>();
  private boolean isCut;
  private int owedScripts;

  /**
   * A batch that has been sent, with the indices of its genotypes in the generation.
   */
  private record Flight(Ring ring, int[] places, CompletableFuture<Ring.Reply> reply) {}

  Round(Staff staff, Order whole, Conditions conditions, Progress progress) {
    this.staff = staff;
    this.whole = whole;
    this.progress = progress;
    engine = conditions.engine().create(Engine.class);
    results = new VariantResults[whole.genotypes().size()];
    isCut = results.length == 0;
  }

  /**
   * Sends all batches and returns their results. While there is no worker, it waits for one without a time limit.
   */
  List<VariantResults> run() throws IOException {
    try {
      while (!isCut || !unsent.isEmpty() || !flying.isEmpty()) {
        if (progress.cancelled()) {
          throw new CancellationException();
        }
        var crews = staff.crews();
        recall(crews);
        int threads = crews.stream().mapToInt(Crew::threads).sum();
        if (!isCut && threads > 0) {
          unsent.addAll(Batches.cut(whole.genotypes(), engine, threads, whole.draw().count()));
          isCut = true;
        }
        crews.forEach(crew -> fill(crew, threads));
        var flight = landed.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (flight != null) {
          receive(flight);
        }
      }
      return List.of(results);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      flying.forEach(flight -> flight.reply().cancel(false));
    }
  }

  /**
   * Cancels the batches on connections that have no usable worker left, so that they are sent again.
   */
  private void recall(List<Crew> crews) {
    for (var ring : held.keySet()) {
      if (crews.stream().noneMatch(crew -> crew.ring() == ring)) {
        flying.stream()
            .filter(flight -> flight.ring() == ring)
            .forEach(flight -> flight.reply().cancel(false));
      }
    }
  }

  /**
   * Sends batches to a group of workers until each of its threads has one.
   */
  private void fill(Crew crew, int threads) {
    var ring = crew.ring();
    var lost = lostAt.get(ring);
    if (lost != null && System.nanoTime() - lost < REST_NANOS) {
      return;
    }
    while (!unsent.isEmpty() && held.getOrDefault(ring, 0) < crew.threads()) {
      int[] places = take(threads);
      var batch = Arrays.stream(places).mapToObj(whole.genotypes()::get).toList();
      var order = new Order(whole.brief(), whole.stage(), whole.draw(), batch);
      var flight =
          new Flight(ring, places, ring.send(order.encode(owedScripts > 0), crew.workers()));
      owedScripts = Math.max(0, owedScripts - 1);
      flying.add(flight);
      held.merge(ring, 1, Integer::sum);
      flight.reply().whenComplete((reply, fault) -> landed.add(flight));
    }
  }

  /**
   * Removes the next batch from the queue: half of one thread's share of the remaining work, in whole batches of the engine. This keeps messages few, and makes the last batches small enough for all threads to finish together. It is guided self-scheduling (Polychronopoulos and Kuck, 1987) with half the usual chunk size.
   */
  private int[] take(int threads) {
    int count = Math.max(1, unsent.size() / (2 * threads));
    var places = IntStream.builder();
    for (int i = 0; i < count; i++) {
      Arrays.stream(unsent.remove()).forEach(places);
    }
    return places.build().toArray();
  }

  /**
   * Stores the results of a batch, or puts the batch back in the queue if it has none.
   */
  private void receive(Flight flight) throws IOException {
    flying.remove(flight);
    held.merge(flight.ring(), -1, (was, less) -> was == 1 ? null : was + less);
    int[] places = flight.places();
    if (flight.reply().isCompletedExceptionally()) {
      lostAt.put(flight.ring(), System.nanoTime());
    } else {
      var reply = flight.reply().join();
      var answer = Answer.decode(reply.answer());
      if (answer instanceof Answer.Done done) {
        for (int i = 0; i < places.length; i++) {
          results[places[i]] = done.results().get(i);
        }
        staff.served();
        progress.finished(places.length);
        return;
      } else if (answer instanceof Answer.Fault fault) {
        staff.dismiss(reply.worker(), fault.reason());
      } else {
        // The worker lacks the run's scripts, so the next batch carries them. That worker now has a
        // free thread, which makes it the likeliest to get that batch.
        owedScripts++;
      }
    }
    unsent.addFirst(places);
  }
}
