package org.tagmata.cluster.internal.node;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.spi.loadbalancing.adaptive.AdaptiveLoadProbe;

/**
 * Tells Ignite's adaptive load balancer how busy each worker is, from the number of batches that it
 * has been sent. Ignite's own probes use metrics that are seconds old, while a batch takes
 * milliseconds.
 */
final class BatchLoadProbe implements AdaptiveLoadProbe {
  /**
   * The load of a worker with no free thread. The balancer picks at random, weighted by the inverse
   * of the load, so such a worker is practically never picked.
   */
  private static final double LOAD_WHEN_FULL = 1e9;

  private final Map<UUID, Integer> batchesInFlight = new ConcurrentHashMap<>();

  void add(UUID worker, int batches) {
    batchesInFlight.merge(
        worker, batches, (count, change) -> count + change == 0 ? null : count + change);
  }

  @Override
  public double getLoad(ClusterNode node, int sentSinceLastMetrics) {
    int freeThreads =
        node.<Integer>attribute(IgniteNode.THREADS_ATTRIBUTE)
            - batchesInFlight.getOrDefault(node.id(), 0);
    return freeThreads > 0 ? 1.0 / freeThreads : LOAD_WHEN_FULL;
  }
}
