package org.tagmata.cluster.internal.node;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.spi.discovery.tcp.internal.TcpDiscoveryNode;
import org.tagmata.cluster.internal.wire.Edition;

/**
 * A worker as a run sees it.
 * @param name the address that the worker was told to listen on
 * @param socket that address, resolved
 * @param build the worker's build of Tagmata and its plug-ins
 */
public record Peer(UUID id, String name, InetSocketAddress socket, int threads, Edition edition) {
  /**
   * Returns the workers among some Ignite nodes.
   */
  static List<Peer> among(Iterable<ClusterNode> nodes) {
    var peers = new ArrayList<Peer>();
    for (var node : nodes) {
      if (node.attribute(Node.ADDRESS) != null) {
        peers.add(
            new Peer(
                node.id(),
                node.attribute(Node.ADDRESS),
                new InetSocketAddress(
                    node.addresses().iterator().next(), ((TcpDiscoveryNode) node).discoveryPort()),
                node.<Integer>attribute(Node.THREADS),
                new Edition(
                    node.attribute(Node.PRODUCT),
                    node.<Map<String, String>>attribute(Node.PLUGINS))));
      }
    }
    return peers;
  }
}
