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
 * A run's client node in one Ignite cluster: a worker, and all that have joined it. The client
 * listens on no port.
 */
public final class Ring implements AutoCloseable {
  private static final int JOIN_MILLIS = 30_000;

  private final Node node;
  private final Loads loads;
  private final TcpDiscoveryIpFinder finder;
  private volatile List<Peer> workers = List.of();

  /** An encoded answer, and who gave it. */
  public record Reply(UUID worker, byte[] answer) {}

  private Ring(Node node, Loads loads, TcpDiscoveryIpFinder finder) {
    this.node = node;
    this.loads = loads;
    this.finder = finder;
  }

  /**
   * Joins the cluster of a worker.
   *
   * @param local the address of this machine that reaches it
   * @param stalls hears which worker has a plug-in that hangs, and the message
   */
  static Ring join(
      InetSocketAddress worker, InetAddress local, SSLContext tls, BiConsumer<UUID, String> stalls)
      throws IOException {
    var loads = new Loads();
    // One that has lost its cluster stops, and the roster dials again.
    var discovery = Node.discovery(List.of(worker)).setJoinTimeout(JOIN_MILLIS);
    discovery.setClientReconnectDisabled(true);
    var node =
        Node.start(
            Node.configuration(local, tls)
                .setClientMode(true)
                .setDiscoverySpi(discovery)
                .setCommunicationSpi(Node.communication(-1, 0))
                .setLoadBalancingSpi(new AdaptiveLoadBalancingSpi().setLoadProbe(loads)));
    node.ignite()
        .message()
        .localListen(
            Node.STALLED,
            (from, message) -> {
              stalls.accept(from, String.valueOf(message));
              return true;
            });
    var ring = new Ring(node, loads, discovery.getIpFinder());
    ring.refresh();
    return ring;
  }

  /** As they were at the last refresh. */
  public List<Peer> workers() {
    return workers;
  }

  /**
   * Sends an order to one of these workers. The result fails if none of them is left to answer, and
   * cancelling it stops the trials.
   */
  public CompletableFuture<Reply> send(byte[] order, Collection<UUID> eligible) {
    var reply = new CompletableFuture<Reply>();
    var task = new TrialTask(loads);
    try {
      var ignite = node.ignite();
      var future = ignite.compute(ignite.cluster().forNodeIds(eligible)).executeAsync(task, order);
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

  /** Looks who is there now, and says whether the client still runs. */
  boolean refresh() {
    try {
      var now = Peer.among(node.ignite().cluster().forServers().nodes());
      if (!now.equals(workers)) {
        // The client talks through one worker, and must know the others when that one goes.
        var gone = new ArrayList<>(finder.getRegisteredAddresses());
        var sockets = now.stream().map(Peer::socket).toList();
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
