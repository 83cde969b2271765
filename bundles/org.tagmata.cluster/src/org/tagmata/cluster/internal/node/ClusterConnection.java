package org.tagmata.cluster.internal.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import javax.net.ssl.SSLContext;
import org.apache.ignite.IgniteException;
import org.apache.ignite.compute.ComputeTaskFuture;
import org.apache.ignite.spi.discovery.tcp.ipfinder.TcpDiscoveryIpFinder;
import org.apache.ignite.spi.loadbalancing.adaptive.AdaptiveLoadBalancingSpi;

/**
 * A run's connection to one Ignite cluster, which consists of a worker and all the workers that
 * have joined it. The connection is an Ignite client node, and listens on no port.
 */
public final class ClusterConnection implements AutoCloseable {
  private static final int JOIN_TIMEOUT_MILLIS = 30_000;

  private final IgniteNode node;
  private final BatchLoadProbe loadProbe;
  private final TcpDiscoveryIpFinder finder;
  private volatile List<RemoteWorker> workers = List.of();

  /** An encoded response, with the id of the worker that sent it. */
  public record Reply(UUID worker, byte[] response) {}

  private ClusterConnection(
      IgniteNode node, BatchLoadProbe loadProbe, TcpDiscoveryIpFinder finder) {
    this.node = node;
    this.loadProbe = loadProbe;
    this.finder = finder;
  }

  /**
   * Joins the cluster that a worker belongs to.
   *
   * @param local the address of this machine from which the worker can be reached
   * @param onStall receives the worker's id and its message when a plug-in hangs on a worker
   */
  static ClusterConnection join(
      InetSocketAddress worker, InetAddress local, SSLContext tls, BiConsumer<UUID, String> onStall)
      throws IOException {
    var loadProbe = new BatchLoadProbe();
    // A client that loses its cluster stops, and ClusterMembership connects again.
    var discovery = IgniteNode.discovery(List.of(worker)).setJoinTimeout(JOIN_TIMEOUT_MILLIS);
    discovery.setClientReconnectDisabled(true);
    var node =
        IgniteNode.start(
            IgniteNode.configuration(local, tls)
                .setClientMode(true)
                .setDiscoverySpi(discovery)
                .setCommunicationSpi(IgniteNode.communication(-1, 0))
                .setLoadBalancingSpi(new AdaptiveLoadBalancingSpi().setLoadProbe(loadProbe)));
    node.ignite()
        .message()
        .localListen(
            IgniteNode.STALL_TOPIC,
            (from, message) -> {
              onStall.accept(from, String.valueOf(message));
              return true;
            });
    var connection = new ClusterConnection(node, loadProbe, discovery.getIpFinder());
    connection.refresh();
    return connection;
  }

  /** Returns the cluster's workers as of the last refresh. */
  public List<RemoteWorker> workers() {
    return workers;
  }

  /**
   * Sends an encoded request to one of the eligible workers. The future fails if none of them is
   * left to respond. Cancelling the future stops the trials.
   */
  public CompletableFuture<Reply> send(byte[] request, Collection<UUID> eligible) {
    var reply = new CompletableFuture<Reply>();
    var task = new BatchTask(loadProbe);
    try {
      var ignite = node.ignite();
      var future =
          ignite.compute(ignite.cluster().forNodeIds(eligible)).executeAsync(task, request);
      future.listen(
          done -> {
            task.release();
            try {
              reply.complete(done.get());
            } catch (RuntimeException e) {
              reply.completeExceptionally(e);
            }
          });
      reply.whenComplete((answer, fault) -> cancel(future));
    } catch (IgniteException | IllegalStateException e) {
      task.release();
      reply.completeExceptionally(e);
    }
    return reply;
  }

  @Override
  public void close() {
    workers = List.of();
    node.close();
  }

  /** Updates the list of workers, and returns whether the client node is still running. */
  boolean refresh() {
    try {
      var now = RemoteWorker.among(node.ignite().cluster().forServers().nodes());
      if (!now.equals(workers)) {
        // The client communicates through one worker, and needs the addresses of the others in case
        // that one leaves.
        var gone = new ArrayList<>(finder.getRegisteredAddresses());
        var sockets = now.stream().map(RemoteWorker::socket).toList();
        gone.removeAll(sockets);
        finder.registerAddresses(sockets);
        finder.unregisterAddresses(gone);
        workers = now;
      }
      return node.isRunning();
    } catch (IgniteException | IllegalStateException stopped) {
      return false;
    }
  }

  private static boolean cancel(ComputeTaskFuture<Reply> future) {
    try {
      return !future.isDone() && future.cancel();
    } catch (IgniteException | IllegalStateException stopped) {
      return false;
    }
  }
}
