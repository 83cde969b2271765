package org.tagmata.cluster.internal.node;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.spi.discovery.tcp.internal.TcpDiscoveryNode;
import org.tagmata.cluster.internal.wire.BuildIdentity;

/**
 * A worker as a run sees it.
 *
 * @param name the address that the worker was told to listen on
 * @param socket that address, resolved
 * @param build the worker's build of Tagmata and its plug-ins
 */
public record RemoteWorker(
    UUID id, String name, InetSocketAddress socket, int threads, BuildIdentity build) {
  /** Returns the workers among some Ignite nodes. */
  static List<RemoteWorker> among(Iterable<ClusterNode> nodes) {
    var workers = new ArrayList<RemoteWorker>();
    for (var node : nodes) {
      if (node.attribute(IgniteNode.ADDRESS_ATTRIBUTE) != null) {
        workers.add(
            new RemoteWorker(
                node.id(),
                node.attribute(IgniteNode.ADDRESS_ATTRIBUTE),
                new InetSocketAddress(
                    node.addresses().iterator().next(), ((TcpDiscoveryNode) node).discoveryPort()),
                node.<Integer>attribute(IgniteNode.THREADS_ATTRIBUTE),
                new BuildIdentity(
                    node.attribute(IgniteNode.PRODUCT_ATTRIBUTE),
                    node.<Map<String, String>>attribute(IgniteNode.PLUGINS_ATTRIBUTE))));
      }
    }
    return workers;
  }
}
