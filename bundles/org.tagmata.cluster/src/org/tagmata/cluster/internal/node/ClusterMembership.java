package org.tagmata.cluster.internal.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;
import org.tagmata.cluster.net.ClusterException;
import org.tagmata.cluster.net.WorkerAddress;

/**
 * Keeps a run connected to the workers at some addresses, on background threads. To Ignite, workers
 * that have not joined each other are separate clusters, so each such cluster gets its own {@link
 * ClusterConnection}.
 */
public final class ClusterMembership implements AutoCloseable {
  private static final int REFRESH_MILLIS = 200;
  private static final int RETRY_MILLIS = 1000;
  private static final int RETRY_AFTER_REFUSAL_MILLIS = 15_000;
  private static final int CONNECT_MILLIS = 3000;
  private static final int HANDSHAKE_MILLIS = 20_000;
  private static final int CLOSE_SECONDS = 3;

  private final Map<WorkerAddress, InetSocketAddress> addresses = new LinkedHashMap<>();
  private final SSLContext tls;
  private final List<ClusterConnection> connections = new CopyOnWriteArrayList<>();
  private final Set<WorkerAddress> tried = ConcurrentHashMap.newKeySet();
  private final Map<WorkerAddress, String> joinFailures = new ConcurrentHashMap<>();
  private final Map<UUID, String> stalls = new ConcurrentHashMap<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          work -> {
            var thread = new Thread(work, "Tagmata roster");
            thread.setDaemon(true);
            return thread;
          });

  /** Resolves the addresses, and starts connecting to them in the background. */
  public ClusterMembership(List<WorkerAddress> given, SSLContext tls) throws ClusterException {
    IgniteNode.requireOpenJvm();
    this.tls = tls;
    for (var address : given) {
      addresses.put(address, address.resolve());
    }
    addresses.forEach((address, socket) -> threads.execute(() -> keepConnecting(address, socket)));
  }

  public List<ClusterConnection> connections() {
    return connections;
  }

  /** Returns whether every address has been tried at least once. */
  public boolean hasTriedAll() {
    return tried.size() == addresses.size();
  }

  /** Returns whether every address has either been joined or refused the connection's handshake. */
  public boolean haveAllAnswered() {
    return addresses.entrySet().stream()
        .allMatch(
            each -> joinFailures.containsKey(each.getKey()) || isConnectedTo(each.getValue()));
  }

  /** Returns, for each address that accepts connections but cannot be joined, the reason. */
  public Map<WorkerAddress, String> joinFailures() {
    return joinFailures;
  }

  /** Returns the messages that workers have sent about plug-ins that hang, by the worker's id. */
  public Map<UUID, String> stalls() {
    return stalls;
  }

  /** Leaves the clusters. It waits only a few seconds for one that does not respond. */
  @Override
  public void close() {
    threads.shutdownNow();
    try {
      threads.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void keepConnecting(WorkerAddress address, InetSocketAddress socket) {
    try {
      while (!threads.isShutdown()) {
        connectIfNeeded(address, socket);
        tried.add(address);
        Thread.sleep(joinFailures.containsKey(address) ? RETRY_AFTER_REFUSAL_MILLIS : RETRY_MILLIS);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  /** Joins the cluster at an address, unless an existing connection already reaches that worker. */
  private void connectIfNeeded(WorkerAddress address, InetSocketAddress socket) {
    try {
      var local = isConnectedTo(socket) ? null : probe(socket);
      if (local != null) {
        join(socket, local);
      }
      joinFailures.remove(address);
    } catch (IOException e) {
      // A worker that is slow, or has gone meanwhile, does not count as having refused.
      boolean slow = ClusterException.rootMessage(e).contains("timed out");
      if (!slow && !threads.isShutdown() && isListening(socket)) {
        joinFailures.put(address, String.valueOf(e.getMessage()));
      }
    }
  }

  /**
   * Joins a worker's cluster. Joins happen one at a time, since the next address may turn out to
   * belong to the same cluster.
   */
  private synchronized void join(InetSocketAddress socket, InetAddress local) throws IOException {
    if (isConnectedTo(socket) || threads.isShutdown()) {
      return;
    }
    ClusterConnection connection;
    try {
      connection = ClusterConnection.join(socket, local, tls, stalls::put);
    } catch (ClusterException e) {
      throw new ClusterException(
          "it is not a worker of this version of Tagmata (" + e.getMessage() + ")", e);
    }
    connections.add(connection);
    try {
      threads.execute(() -> monitor(connection));
    } catch (RejectedExecutionException closed) {
      connection.close();
    }
  }

  /**
   * Refreshes a connection's list of workers until its node stops, and then drops the connection.
   */
  private void monitor(ClusterConnection connection) {
    try (connection) {
      while (connection.refresh() && !threads.isShutdown()) {
        Thread.sleep(REFRESH_MILLIS);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    } finally {
      connections.remove(connection);
    }
  }

  private boolean isConnectedTo(InetSocketAddress socket) {
    return connections.stream()
        .flatMap(connection -> connection.workers().stream())
        .anyMatch(worker -> worker.socket().equals(socket));
  }

  /**
   * Tries a TLS handshake with a worker, which is far cheaper than starting an Ignite node. Returns
   * the local address from which the worker was reached, or null if nothing listens there.
   */
  private @Nullable InetAddress probe(InetSocketAddress worker) throws IOException {
    try (var plain = new Socket()) {
      if (!connect(plain, worker)) {
        return null;
      }
      var local = plain.getLocalAddress();
      plain.setSoTimeout(HANDSHAKE_MILLIS);
      var host = worker.getHostString();
      try (var secure = tls.getSocketFactory().createSocket(plain, host, worker.getPort(), true)) {
        ((SSLSocket) secure).startHandshake();
      } catch (IOException e) {
        throw new ClusterException("it has other keys, or none", e);
      }
      return local;
    }
  }

  private static boolean isListening(InetSocketAddress worker) {
    try (var socket = new Socket()) {
      return connect(socket, worker);
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean connect(Socket socket, InetSocketAddress worker) {
    try {
      socket.connect(worker, CONNECT_MILLIS);
      // On loopback, a socket connects to itself if its ephemeral port happens to be the port that
      // it connects to.
      return !worker.equals(socket.getLocalSocketAddress());
    } catch (IOException unreachable) {
      return false;
    }
  }
}
