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

/** A server node that runs the trials which runs send it. */
public final class Worker implements AutoCloseable {
  /** By the name of the node. Orders may arrive before its start has returned. */
  private static final Map<String, Workshop> WORKSHOPS = new ConcurrentHashMap<>();

  private final Node node;
  private final Address address;

  /**
   * Where and how a worker serves.
   *
   * @param listen for discovery; port 0 is any free one
   * @param dataPort for batches, on the same host; 0 is any free one
   * @param join workers of the cluster that it is to be part of; none makes one of its own
   */
  public record Setup(
      Address listen, int dataPort, List<Address> join, int threads, SSLContext tls) {}

  private Worker(Node node, Address address) {
    this.node = node;
    this.address = address;
  }

  /** Starts one. It waits for one of those that it is to join, unless it is among them itself. */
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
            // A port that was merely free may be taken before the node binds it.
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

  /** With the port that it really has. */
  public Address address() {
    return address;
  }

  /** False once the others have given it up, as they do when it is silent for long. */
  public boolean isRunning() {
    return node.isRunning();
  }

  /** Tells the runs of a plug-in that hangs, and says whether it could. */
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

  /** Finds a free port, or a plainer message than Ignite has for one that is not. */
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
