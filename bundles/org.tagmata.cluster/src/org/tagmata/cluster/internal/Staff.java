package org.tagmata.cluster.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.tagmata.cluster.internal.net.ClusterException;
import org.tagmata.cluster.internal.node.Peer;
import org.tagmata.cluster.internal.node.Ring;
import org.tagmata.cluster.internal.node.Roster;
import org.tagmata.cluster.internal.wire.Edition;
import org.tagmata.runs.internal.drive.Observer;

/**
 * Decides which of the connected workers may serve a run, and tells the user when a worker joins, leaves or is refused.
 */
final class Staff {
  private static final long REVIEW_NANOS = 100_000_000;

  private final Roster roster;
  private final Observer observer;
  private final String addresses;
  private final Map<UUID, String> dismissed = new HashMap<>();
  private final Set<String> warned = new HashSet<>();
  private Edition needed = new Edition("", Map.of());
  private Map<UUID, Peer> present = Map.of();
  private List<Crew> crews = List.of();
  private long reviewed = System.nanoTime() - REVIEW_NANOS;
  private boolean waiting;
  private boolean served;

  /**
   * The workers on one connection that may serve the run, with their total number of threads.
   */
  record Crew(Ring ring, List<UUID> workers, int threads) {}

  Staff(Roster roster, Observer observer, String addresses) {
    this.roster = roster;
    this.observer = observer;
    this.addresses = addresses;
  }

  /**
   * Sets the build and the plug-ins that workers must have for the next run.
   */
  void require(Edition edition) {
    needed = edition;
    dismissed.clear();
    reviewed -= REVIEW_NANOS;
  }

  /**
   * Records that the cluster has finished a batch. From then on the run waits for workers instead of failing when all are refused.
   */
  void served() {
    served = true;
  }

  /**
   * Excludes a worker from the rest of this run.
   */
  void dismiss(UUID worker, String reason) {
    dismissed.put(worker, reason);
    reviewed -= REVIEW_NANOS;
  }

  /**
   * Returns the workers that can serve now, grouped by connection.
   * @throws ClusterException if every worker has been refused, or a plug-in hangs on one
   */
  List<Crew> crews() throws ClusterException {
    if (System.nanoTime() - reviewed >= REVIEW_NANOS) {
      review();
      reviewed = System.nanoTime();
    }
    return crews;
  }

  private void review() throws ClusterException {
    for (var stall : roster.stalls().entrySet()) {
      var worker = present.get(stall.getKey());
      if (worker != null) {
        throw new ClusterException("on the worker " + worker.name() + ", " + stall.getValue());
      }
    }
    // These are read before the connections, so that a connection which opens meanwhile is not
    // missed.
    boolean settled = roster.isSettled();
    boolean complete = settled && roster.isComplete();
    var refusals = new ArrayList<String>();
    roster.faults().forEach((address, reason) -> refusals.add(refusal(address + "", reason)));
    var now = new LinkedHashMap<UUID, Peer>();
    var found = new ArrayList<Crew>();
    for (var ring : roster.rings()) {
      var ids = new ArrayList<UUID>();
      int threads = 0;
      for (var worker : ring.workers()) {
        var objection = needed.objection(worker.edition()).orElse(dismissed.get(worker.id()));
        if (objection != null) {
          refusals.add(refusal(worker.name(), objection));
        } else if (now.putIfAbsent(worker.id(), worker) == null) {
          ids.add(worker.id());
          threads += worker.threads();
        }
      }
      if (threads > 0) {
        found.add(new Crew(ring, ids, threads));
      }
    }
    if (now.isEmpty() && complete && !served && !refusals.isEmpty()) {
      throw new ClusterException(String.join("\n", refusals));
    }
    refusals.stream().filter(warned::add).forEach(observer::warn);
    announce(now);
    if (now.isEmpty() && settled && !waiting) {
      observer.note(
          "%s at %s. Start one, or stop this run and resume it without --cluster."
              .formatted(ClusterEvaluator.WAITING, addresses));
    }
    waiting = now.isEmpty() && settled;
    crews = found;
  }

  private void announce(Map<UUID, Peer> now) {
    int threads = now.values().stream().mapToInt(Peer::threads).sum();
    var total = "; " + threads + (threads == 1 ? " thread" : " threads") + " in all";
    for (var worker : present.values()) {
      if (!now.containsKey(worker.id())) {
        observer.note("Worker " + worker.name() + " has left" + total);
      }
    }
    for (var worker : now.values()) {
      if (!present.containsKey(worker.id())) {
        observer.note("Worker " + worker.name() + " has joined" + total);
      }
    }
    present = now;
  }

  private static String refusal(String worker, String reason) {
    return "the worker " + worker + " is refused: " + reason;
  }
}
