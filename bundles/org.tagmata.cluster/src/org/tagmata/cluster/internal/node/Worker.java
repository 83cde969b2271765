package org.tagmata.cluster.internal.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLContext;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.tagmata.cluster.internal.net.Address;
import org.tagmata.cluster.internal.net.ClusterException;
import org.tagmata.cluster.internal.wire.Edition;
import org.tagmata.cluster.internal.wire.Workshop;

/**
 * A worker: an Ignite server node that simulates the batches of trials that runs send to it.
 */
public final class Worker implements AutoCloseable {
  /**
   * The executor of each worker in this process, by the name of its Ignite node. The map is static because batches may arrive before {@link #start} has returned.
   */
  private static final Map<String, Workshop> WORKSHOPS = new ConcurrentHashMap<>();

  private final Node node;
  private final Address address;

  /**
   * Where a worker listens, and which cluster it joins.
   * @param listen the address for discovery, in which port 0 means any free port
   * @param dataPort the port for batches, on the same host, or 0 for any free port
   * @param join workers of the cluster to join, or none to form a new cluster
   */
  public record Setup(
      Address listen, int dataPort, List<Address> join, int threads, SSLContext tls) {}

  private Worker(Node node, Address address) {
    this.node = node;
    this.address = address;
  }

  /**
   * Starts a worker. If it is to join others, this waits until one of them responds, unless the worker is itself on that list.
   */
  public static Worker start(Setup setup, Workshop workshop) throws IOException {
    Node.requireOpenJvm();
    var host = setup.listen().resolve().getAddress();
    Address address;
    int dataPort;
    try (var discovery = reserve(host, setup.listen(), "--listen");
        var data =
            reserve(host, new Address(setup.listen().host(), setup.dataPort()), "--data-port")) {
      address = new Address(setup.listen().host(), discovery.getLocalPort());
      dataPort = data.getLocalPort();
    }
    var peers = new ArrayList<InetSocketAddress>();
    for (var peer : setup.join().isEmpty() ? List.of(address) : setup.join()) {
      peers.add(peer.resolve());
    }
    var edition = Edition.installed();
    var configuration =
        Node.configuration(host, setup.tls())
            .setDiscoverySpi(
                Node.discovery(peers).setLocalPort(address.port()).setLocalPortRange(0))
            // A port that was only found to be free may be taken before the node binds it, so the
            // next few are allowed too.
            .setCommunicationSpi(
                Node.communication(
                    dataPort, setup.dataPort() == 0 ? Math.min(20, 65535 - dataPort) : 0))
            .setPublicThreadPoolSize(setup.threads())
            .setUserAttributes(
                Map.of(
                    Node.ADDRESS, address.toString(),
                    Node.THREADS, setup.threads(),
                    Node.PRODUCT, edition.product(),
                    Node.PLUGINS, new TreeMap<>(edition.plugins())));
    WORKSHOPS.put(configuration.getIgniteInstanceName(), workshop);
    try {
      return new Worker(Node.start(configuration), address);
    } catch (ClusterException e) {
      WORKSHOPS.remove(configuration.getIgniteInstanceName());
      var what = setup.join().isEmpty() ? "start" : "join; do all have the same keys, or none?";
      throw new ClusterException("the worker cannot " + what + " (" + e.getMessage() + ")", e);
    }
  }

  /**
   * Returns the worker's address, with the port that it actually listens on.
   */
  public Address address() {
    return address;
  }

  /**
   * Returns whether the worker is running. It stops when the other workers drop it from the cluster, which they do after a long silence.
   */
  public boolean isRunning() {
    return node.isRunning();
  }

  /**
   * Tells the connected runs that a plug-in hangs, and returns whether the message could be sent.
   */
  public boolean reportStall(String message) {
    try {
      var runs = node.ignite().cluster().forClients();
      node.ignite().message(runs).send(Node.STALLED, message);
      return true;
    } catch (IgniteException | IllegalStateException noRuns) {
      return false;
    }
  }

  @Override
  public void close() {
    node.close();
    WORKSHOPS.remove(node.ignite().name());
  }

  static Workshop workshopOf(Ignite ignite) {
    return Objects.requireNonNull(WORKSHOPS.get(ignite.name()));
  }

  /**
   * Binds a port to check that it is free, or to find a free one. A port in use gets a clearer message here than from Ignite.
   */
  private static ServerSocket reserve(InetAddress host, Address address, String option)
      throws ClusterException {
    try {
      return new ServerSocket(address.port(), 1, host);
    } catch (IOException e) {
      throw new ClusterException(
          "cannot listen on %s (%s); choose another with %s"
              .formatted(address, e.getMessage(), option),
          e);
    }
  }
}
