package org.tagmata.cluster.internal.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteState;
import org.apache.ignite.Ignition;
import org.apache.ignite.configuration.DataRegionConfiguration;
import org.apache.ignite.configuration.DataStorageConfiguration;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.failure.StopNodeFailureHandler;
import org.apache.ignite.spi.communication.tcp.TcpCommunicationSpi;
import org.apache.ignite.spi.discovery.tcp.TcpDiscoverySpi;
import org.apache.ignite.spi.discovery.tcp.ipfinder.vm.TcpDiscoveryVmIpFinder;
import org.tagmata.cluster.internal.net.ClusterException;

/** A running Ignite node, with everything off but discovery and compute. */
record Node(Ignite ignite, Path scratch) implements AutoCloseable {
  /** Node attributes of a worker. */
  static final String ADDRESS = "tagmata.address";

  static final String THREADS = "tagmata.threads";
  static final String PRODUCT = "tagmata.product";
  static final String PLUGINS = "tagmata.plugins";

  /** The topic on which a worker says which plug-in hangs. */
  static final String STALLED = "tagmata.stalled";

  static {
    // Ignite reads these as its classes load, and every node starts from this class.
    System.setProperty("IGNITE_UPDATE_NOTIFIER", "false");
    System.setProperty("IGNITE_MBEANS_DISABLED", "true");
    System.setProperty("IGNITE_NO_SHUTDOWN_HOOK", "true");
    System.setProperty("IGNITE_NO_ASCII", "true");
    System.setProperty("IGNITE_QUIET", "false");
    // Any folder will do. Its own search for one prints a warning if our path has a space.
    System.setProperty("IGNITE_HOME", System.getProperty("java.home"));
  }

  /** Refuses a JVM in which Ignite would fail with a stack trace. */
  static void requireOpenJvm() throws ClusterException {
    if (!Object.class.getModule().isOpen("java.nio", Node.class.getModule())) {
      throw new ClusterException(
          "a cluster needs the JVM options in jvm.options; start with the tagmata script");
    }
  }

  /** What workers and runs have in common. A node binds to this one address. */
  static IgniteConfiguration configuration(InetAddress local, SSLContext tls) {
    // Or Ignite would probe each interface, and advertise the machine's name.
    System.setProperty("IGNITE_LOCAL_HOST", local.getHostAddress());
    var configuration =
        new IgniteConfiguration()
            .setIgniteInstanceName(UUID.randomUUID().toString())
            .setLocalHost(local.getHostAddress())
            .setClassLoader(Node.class.getClassLoader())
            .setPeerClassLoadingEnabled(false)
            .setClientConnectorConfiguration(null)
            .setConnectorConfiguration(null)
            .setGridLogger(new NodeLog())
            .setMetricsLogFrequency(0)
            // The usual handler ends the process.
            .setFailureHandler(new StopNodeFailureHandler())
            // The usual pools are as large as the machine, and serve caches, which there are not.
            .setStripedPoolSize(1)
            .setDataStreamerThreadPoolSize(1)
            .setDataStorageConfiguration(
                new DataStorageConfiguration()
                    .setDefaultDataRegionConfiguration(
                        new DataRegionConfiguration()
                            .setInitialSize(16 << 20)
                            .setMaxSize(16 << 20)));
    return configuration.setSslContextFactory(() -> tls);
  }

  /** Asks these addresses and no others. Ignite's own choice would be multicast. */
  static TcpDiscoverySpi discovery(List<InetSocketAddress> peers) {
    var finder = new TcpDiscoveryVmIpFinder();
    finder.registerAddresses(peers);
    return new TcpDiscoverySpi().setIpFinder(finder).setReconnectDelay(500);
  }

  static TcpCommunicationSpi communication(int port, int range) {
    return new TcpCommunicationSpi()
        .setLocalPort(port)
        .setLocalPortRange(range)
        .setSelectorsCount(2);
  }

  static Node start(IgniteConfiguration configuration) throws IOException {
    var scratch = Files.createTempDirectory("tagmata-node");
    var thread = Thread.currentThread();
    var loader = thread.getContextClassLoader();
    // Ignite finds its own parts with ServiceLoader, and its threads inherit this.
    thread.setContextClassLoader(Node.class.getClassLoader());
    try {
      return new Node(Ignition.start(configuration.setWorkDirectory(scratch.toString())), scratch);
    } catch (RuntimeException e) {
      delete(scratch);
      throw new ClusterException(ClusterException.reason(e), e);
    } finally {
      thread.setContextClassLoader(loader);
    }
  }

  /** False once it has been cut off from its cluster, since it then stops. */
  boolean isRunning() {
    return Ignition.state(ignite.name()) == IgniteState.STARTED;
  }

  @Override
  public void close() {
    // Asked to stop a node that has stopped itself, Ignite prints a warning past its logger.
    if (isRunning()) {
      Ignition.stop(ignite.name(), true);
    }
    delete(scratch);
  }

  private static void delete(Path folder) {
    try (var files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      // It holds a few names of classes, and is the system's to clear.
      folder.toFile().deleteOnExit();
    }
  }
}
