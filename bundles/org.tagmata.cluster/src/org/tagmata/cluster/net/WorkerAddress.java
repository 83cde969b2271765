package org.tagmata.cluster.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The host and port on which a worker listens, as the user wrote them. */
public record WorkerAddress(String host, int port) {
  static final int DEFAULT_PORT = 47500;

  private static final Pattern SYNTAX =
      Pattern.compile("(?:\\[([\\w:.%]+)]|(\\w[\\w.-]*))(?::([0-9]{1,5}))?");

  /**
   * Matches the hosts that are allowed to resolve to a loopback address: literal addresses, and the
   * usual names for loopback.
   */
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "(?i)[0-9.]+|.*:.*|(.*\\.|ip6-)?(localhost[46]?|loopback)(\\.|\\.localdomain[46]?)?");

  /**
   * Parses {@code HOST}, {@code HOST:PORT} or {@code [IPV6]:PORT}. Port 0 stands for any free port.
   *
   * @throws IllegalArgumentException if the text has none of these forms
   */
  public static WorkerAddress parse(String text) {
    var parts = SYNTAX.matcher(text.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException("'" + text + "' is not an address of the form HOST:PORT");
    }
    int port = parts.group(3) == null ? DEFAULT_PORT : Integer.parseInt(parts.group(3));
    if (port != 0 && !isUsablePort(port)) {
      throw badPort(text);
    }
    return new WorkerAddress(parts.group(1) == null ? parts.group(2) : parts.group(1), port);
  }

  /**
   * Parses a comma-separated list of addresses, and drops duplicates.
   *
   * @throws IllegalArgumentException if an item is not an address, or has port 0
   */
  public static List<WorkerAddress> parseAll(String text) {
    var all = Arrays.stream(text.split(",", -1)).map(WorkerAddress::parse).distinct().toList();
    for (var address : all) {
      if (address.port == 0) {
        throw badPort(address.toString());
      }
    }
    return all;
  }

  /** Returns whether a worker can listen on a port. Ignite refuses the system ports, below 1024. */
  public static boolean isUsablePort(int port) {
    return port >= 1024 && port <= 65535;
  }

  /** Resolves the host name, and returns the address to bind or connect to. */
  public InetSocketAddress resolve() throws ClusterException {
    try {
      return chooseReachable(List.of(InetAddress.getAllByName(host)));
    } catch (UnknownHostException e) {
      throw new ClusterException("there is no host named " + host, e);
    }
  }

  /**
   * Returns the first of the host's addresses that other machines can reach, unless the user asked
   * for loopback. Debian's hosts file maps a machine's own name to 127.0.1.1, where no other
   * machine would find the worker.
   */
  public InetSocketAddress chooseReachable(List<InetAddress> found) throws ClusterException {
    var first = found.get(0);
    var chosen =
        LOOPBACK.matcher(host).matches()
            ? first
            : found.stream().filter(each -> !each.isLoopbackAddress()).findFirst().orElse(null);
    if (chosen == null) {
      throw new ClusterException(
          ("on this machine the name %s stands for the loopback address %s, which no other machine"
                  + " can reach; give the machine's address on the network instead, or localhost"
                  + " to stay on this machine")
              .formatted(host, first.getHostAddress()));
    } else if (chosen.isAnyLocalAddress()) {
      throw new ClusterException(host + " stands for every address of a machine; name one");
    }
    return new InetSocketAddress(chosen, port);
  }

  @Override
  public String toString() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  private static IllegalArgumentException badPort(String text) {
    return new IllegalArgumentException("the port of '" + text + "' must be from 1024 to 65535");
  }
}
