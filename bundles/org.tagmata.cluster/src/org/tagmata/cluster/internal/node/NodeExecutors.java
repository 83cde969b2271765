package org.tagmata.cluster.internal.node;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.ignite.Ignite;
import org.tagmata.cluster.internal.wire.BatchExecutor;

/**
 * The batch executor of each worker in this process, by the name of its Ignite node. A {@link
 * BatchJob} finds its executor here, because it may arrive while its node is still starting.
 */
public final class NodeExecutors {
  private static final Map<String, BatchExecutor> BY_NODE = new ConcurrentHashMap<>();

  private NodeExecutors() {}

  /** Sets the executor of a node that is about to start. */
  public static void register(String nodeName, BatchExecutor executor) {
    BY_NODE.put(nodeName, executor);
  }

  /** Forgets the executor of a node that has stopped, or has failed to start. */
  public static void unregister(String nodeName) {
    BY_NODE.remove(nodeName);
  }

  static BatchExecutor of(Ignite node) {
    return Objects.requireNonNull(BY_NODE.get(node.name()));
  }
}
