package org.tagmata.cluster.internal.node;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.spi.loadbalancing.adaptive.AdaptiveLoadProbe;

/**
 * Tells Ignite's adaptive balancer how many batches each worker holds. Its own probes use metrics
 * that are seconds old, and a batch takes milliseconds.
 */
final class Loads implements AdaptiveLoadProbe {
  /** The balancer draws lots by the inverse of the load, and a full worker should not win. */
  private static final double FULL = 1e9;

  private final Map<UUID, Integer> held = new ConcurrentHashMap<>();

  void add(UUID worker, int batches) {
    held.merge(worker, batches, (was, more) -> was + more == 0 ? null : was + more);
  }

  @Override
  public double getLoad(ClusterNode node, int sentSinceLastMetrics) {
    int free = node.<Integer>attribute(Node.THREADS) - held.getOrDefault(node.id(), 0);
    return free > 0 ? 1.0 / free : FULL;
  }
}
