package org.tagmata.cluster.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import org.apache.ignite.IgniteException;
import org.tagmata.cluster.internal.node.IgniteNode;
import org.tagmata.cluster.internal.node.NodeExecutors;
import org.tagmata.cluster.internal.wire.BatchExecutor;
import org.tagmata.cluster.internal.wire.BuildIdentity;
import org.tagmata.cluster.net.ClusterException;
import org.tagmata.cluster.net.WorkerAddress;

/** A worker: an Ignite server node that simulates the batches of trials that runs send to it. */
public final class WorkerNode implements AutoCloseable {
  private final IgniteNode node;
  private final Options options;
  private final BatchExecutor executor;

  /**
   * Where a worker listens, and which cluster it joins.
   *
   * @param listen the address for discovery, in which port 0 means any free port
   * @param dataPort the port for batches, on the same host, or 0 for any free port
   * @param join workers of the cluster to join, or none to form a new cluster
   */
  public record Options(
      WorkerAddress listen, int dataPort, List<WorkerAddress> join, int threads, SSLContext tls) {}

  private WorkerNode(IgniteNode node, Options options, BatchExecutor executor) {
    this.node = node;
    this.options = options;
    this.executor = executor;
  }

  /**
   * Starts a worker. If it is to join others, this waits until one of them responds, unless the
   * worker is itself on that list.
   *
   * @param log receives one line for each run that the worker starts to work for
   */
  public static WorkerNode start(Options options, Consumer<String> log) throws IOException {
    return start(options, new BatchExecutor(log));
  }

  private static WorkerNode start(Options options, BatchExecutor executor) throws IOException {
    IgniteNode.requireOpenJvm();
    var host = options.listen().resolve().getAddress();
    WorkerAddress address;
    int dataPort;
    try (var discovery = reserve(host, options.listen(), "--listen");
        var data =
            reserve(
                host,
                new WorkerAddress(options.listen().host(), options.dataPort()),
                "--data-port")) {
      address = new WorkerAddress(options.listen().host(), discovery.getLocalPort());
      dataPort = data.getLocalPort();
    }
    var peers = new ArrayList<InetSocketAddress>();
    for (var peer : options.join().isEmpty() ? List.of(address) : options.join()) {
      peers.add(peer.resolve());
    }
    var build = BuildIdentity.installed();
    var configuration =
        IgniteNode.configuration(host, options.tls())
            .setDiscoverySpi(
                IgniteNode.discovery(peers).setLocalPort(address.port()).setLocalPortRange(0))
            // A port that was only found to be free may be taken before the node binds it, so the
            // next few are allowed too.
            .setCommunicationSpi(
                IgniteNode.communication(
                    dataPort, options.dataPort() == 0 ? Math.min(20, 65535 - dataPort) : 0))
            .setPublicThreadPoolSize(options.threads())
            .setUserAttributes(
                Map.of(
                    IgniteNode.ADDRESS_ATTRIBUTE, address.toString(),
                    IgniteNode.THREADS_ATTRIBUTE, options.threads(),
                    IgniteNode.PRODUCT_ATTRIBUTE, build.product(),
                    IgniteNode.PLUGINS_ATTRIBUTE, new TreeMap<>(build.plugins())));
    NodeExecutors.register(configuration.getIgniteInstanceName(), executor);
    try {
      var bound =
          new Options(
              address, options.dataPort(), options.join(), options.threads(), options.tls());
      return new WorkerNode(IgniteNode.start(configuration), bound, executor);
    } catch (ClusterException e) {
      NodeExecutors.unregister(configuration.getIgniteInstanceName());
      var what =
          options.join().isEmpty() ? "start" : "join; check that all workers use the same keys";
      throw new ClusterException("the worker cannot " + what + " (" + e.getMessage() + ")", e);
    }
  }

  /**
   * Starts a successor of this worker, which must be closed. It has the same address, caches and
   * count of trials.
   */
  public WorkerNode restart() throws IOException {
    return start(options, executor);
  }

  /** Returns the number of creatures that this worker and its predecessors have evaluated. */
  public long finishedTrials() {
    return executor.finishedTrials();
  }

  /** Returns the worker's address, with the port that it actually listens on. */
  public WorkerAddress address() {
    return options.listen();
  }

  /**
   * Returns whether the worker is running. It stops when the other workers drop it from the
   * cluster, which they do after a long silence.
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
      node.ignite().message(runs).send(IgniteNode.STALL_TOPIC, message);
      return true;
    } catch (IgniteException | IllegalStateException noRuns) {
      return false;
    }
  }

  @Override
  public void close() {
    node.close();
    NodeExecutors.unregister(node.ignite().name());
  }

  /**
   * Binds a port to check that it is free, or to find a free one. A port in use gets a clearer
   * message here than from Ignite.
   */
  private static ServerSocket reserve(InetAddress host, WorkerAddress address, String option)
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
