package org.tagmata.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.cluster.net.ClusterKeys;
import org.tagmata.cluster.net.WorkerAddress;

/**
 * Tests the checks on addresses and keys that are made before any socket is opened. The addresses
 * are literals, and nothing connects to them.
 */
class WorkerAddressAndKeysTest {
  private static final List<WorkerAddress> LOOPBACK =
      WorkerAddress.parseAll("127.0.0.1,[::1]:5000");
  private static final List<WorkerAddress> MIXED =
      WorkerAddress.parseAll("127.0.0.1,203.0.113.7:5000");

  @TempDir Path folder;

  @Test
  void aListMayLeaveOutPortsAndRepeatItself() {
    assertThat(WorkerAddress.parseAll("node-1, node2.lab:5000,[::1]:6000,node-1:47500"))
        .map(WorkerAddress::toString)
        .containsExactly("node-1:47500", "node2.lab:5000", "[::1]:6000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a,", ":5000", "a:", "a:x", "a:0", "a:80", "a:65536", "::1", "a b"})
  void nonsenseIsRefused(String text) {
    assertThatThrownBy(() -> WorkerAddress.parseAll(text))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void everyAddressAtOnceIsRefused() {
    assertThatThrownBy(() -> WorkerAddress.parse("0.0.0.0").resolve())
        .hasMessageContaining("name one");
  }

  @Test
  void aMachinesNameNeverMeansLoopback() throws IOException {
    var debian = InetAddress.getByName("127.0.1.1");
    var network = InetAddress.getByName("203.0.113.7");
    assertThatThrownBy(() -> WorkerAddress.parse("node1:5000").chooseReachable(List.of(debian)))
        .hasMessageContainingAll("node1", "loopback address 127.0.1.1", "localhost");
    assertThat(WorkerAddress.parse("node1").chooseReachable(List.of(debian, network)).getAddress())
        .isEqualTo(network);
    for (var host : List.of("localhost", "LocalHost.localdomain", "a.localhost", "127.0.1.1")) {
      assertThat(WorkerAddress.parse(host).chooseReachable(List.of(debian)).getAddress())
          .isEqualTo(debian);
    }
  }

  @Test
  void loopbackGetsKeysThatOnlyTheirOwnerCanRead() throws IOException {
    var defaultKeys = folder.resolve("new/cluster.p12");
    var loopbackKeys = defaultKeys.resolveSibling("loopback.p12");
    assertThat(ClusterKeys.sslContextFor(LOOPBACK, null, defaultKeys).getProtocol())
        .isEqualTo("TLSv1.3");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(loopbackKeys)))
        .isEqualTo("rw-------");
    byte[] first = Files.readAllBytes(loopbackKeys);
    ClusterKeys.sslContextFor(LOOPBACK, null, defaultKeys);
    assertThat(loopbackKeys).hasBinaryContent(first);
    assertThat(loopbackKeys.getParent().toFile().list()).containsExactly("loopback.p12");
  }

  @Test
  void otherAddressesNeedKeysThatTheUserHasMade() throws IOException {
    var defaultKeys = folder.resolve("new/cluster.p12");
    assertThatThrownBy(() -> ClusterKeys.sslContextFor(MIXED, null, defaultKeys))
        .hasMessageContainingAll("203.0.113.7:5000", "needs TLS", "tagmata worker keys");
    ClusterKeys.create(defaultKeys);
    assertThat(ClusterKeys.sslContextFor(MIXED, null, defaultKeys)).isNotNull();
    assertThat(ClusterKeys.sslContextFor(LOOPBACK, defaultKeys, defaultKeys)).isNotNull();
    assertThat(defaultKeys.resolveSibling("loopback.p12")).doesNotExist();
  }

  @Test
  void anotherFileIsNeitherTakenForKeysNorOverwritten() throws IOException {
    var file = Files.writeString(folder.resolve("notes"), "mine");
    assertThatThrownBy(() -> ClusterKeys.sslContextFor(MIXED, file, file))
        .hasMessageContaining("holds no keys");
    assertThatThrownBy(() -> ClusterKeys.create(file)).hasMessageContaining("exists already");
    assertThat(file).hasContent("mine");
  }
}
