package org.tagmata.cluster.internal.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import org.apache.commons.io.file.PathUtils;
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
import org.tagmata.cluster.net.ClusterException;

/**
 * A running Ignite node, of a worker or of a run, with every feature switched off except discovery
 * and compute.
 */
public record IgniteNode(Ignite ignite, Path workFolder) implements AutoCloseable {
  /** The names of the node attributes with which a worker describes itself. */
  public static final String ADDRESS_ATTRIBUTE = "tagmata.address";

  public static final String THREADS_ATTRIBUTE = "tagmata.threads";
  public static final String PRODUCT_ATTRIBUTE = "tagmata.product";
  public static final String PLUGINS_ATTRIBUTE = "tagmata.plugins";

  /** The message topic on which a worker reports a plug-in that hangs. */
  public static final String STALL_TOPIC = "tagmata.stalled";

  static {
    // Ignite reads these properties as its classes load. Every node is started through this class,
    // so they are set in time.
    System.setProperty("IGNITE_UPDATE_NOTIFIER", "false");
    System.setProperty("IGNITE_MBEANS_DISABLED", "true");
    System.setProperty("IGNITE_NO_SHUTDOWN_HOOK", "true");
    System.setProperty("IGNITE_NO_ASCII", "true");
    System.setProperty("IGNITE_QUIET", "false");
    // Any folder will do. Ignite's own search for its home prints a warning if the installation's
    // path has a space.
    System.setProperty("IGNITE_HOME", System.getProperty("java.home"));
  }

  /**
   * Checks that the JVM has opened the JDK packages that Ignite needs. Without them Ignite would
   * fail with a stack trace.
   */
  public static void requireOpenJvm() throws ClusterException {
    if (!Object.class.getModule().isOpen("java.nio", IgniteNode.class.getModule())) {
      throw new ClusterException(
          "a cluster needs the JVM options in jvm.options; start with the tagmata script");
    }
  }

  /**
   * Returns the configuration that workers and runs have in common. The node binds only to the
   * given address.
   */
  public static IgniteConfiguration configuration(InetAddress local, SSLContext tls) {
    // Without this, Ignite would probe every network interface and advertise the machine's name.
    System.setProperty("IGNITE_LOCAL_HOST", local.getHostAddress());
    var configuration =
        new IgniteConfiguration()
            .setIgniteInstanceName(UUID.randomUUID().toString())
            .setLocalHost(local.getHostAddress())
            .setClassLoader(IgniteNode.class.getClassLoader())
            .setPeerClassLoadingEnabled(false)
            .setClientConnectorConfiguration(null)
            .setConnectorConfiguration(null)
            .setGridLogger(new IgniteNodeLogger())
            .setMetricsLogFrequency(0)
            // The default handler would end the process.
            .setFailureHandler(new StopNodeFailureHandler())
            // By default these pools have a thread for each core. They serve only caches, which are
            // not used.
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

  /**
   * Returns a discovery service that contacts only these addresses. Ignite's default would use
   * multicast.
   */
  public static TcpDiscoverySpi discovery(List<InetSocketAddress> peers) {
    var finder = new TcpDiscoveryVmIpFinder();
    finder.registerAddresses(peers);
    return new TcpDiscoverySpi().setIpFinder(finder).setReconnectDelay(500);
  }

  public static TcpCommunicationSpi communication(int port, int range) {
    return new TcpCommunicationSpi()
        .setLocalPort(port)
        .setLocalPortRange(range)
        .setSelectorsCount(2);
  }

  public static IgniteNode start(IgniteConfiguration configuration) throws IOException {
    var workFolder = Files.createTempDirectory("tagmata-node");
    var thread = Thread.currentThread();
    var loader = thread.getContextClassLoader();
    // Ignite finds its own parts with ServiceLoader, and its threads inherit this class loader.
    thread.setContextClassLoader(IgniteNode.class.getClassLoader());
    try {
      return new IgniteNode(
          Ignition.start(configuration.setWorkDirectory(workFolder.toString())), workFolder);
    } catch (RuntimeException e) {
      delete(workFolder);
      throw new ClusterException(ClusterException.rootMessage(e), e);
    } finally {
      thread.setContextClassLoader(loader);
    }
  }

  /**
   * Returns whether the node is running. A node stops itself when it is cut off from its cluster.
   */
  public boolean isRunning() {
    return Ignition.state(ignite.name()) == IgniteState.STARTED;
  }

  @Override
  public void close() {
    // Stopping a node that has already stopped makes Ignite print a warning that bypasses its
    // logger.
    if (isRunning()) {
      Ignition.stop(ignite.name(), true);
    }
    delete(workFolder);
  }

  private static void delete(Path folder) {
    try {
      PathUtils.deleteDirectory(folder);
    } catch (IOException e) {
      // The folder holds only a few class names, and the system clears its temporary files in time.
      folder.toFile().deleteOnExit();
    }
  }
}
