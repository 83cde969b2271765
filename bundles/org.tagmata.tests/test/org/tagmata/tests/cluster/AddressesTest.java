package org.tagmata.tests.cluster;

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
import org.tagmata.cluster.internal.net.Address;
import org.tagmata.cluster.internal.net.Keys;

/**
 * Tests the checks on addresses and keys that are made before any socket is opened. The addresses are literals, and nothing connects to them.
 */
class AddressesTest {
  private static final List<Address> LOOPBACK = Address.parseAll("127.0.0.1,[::1]:5000");
  private static final List<Address> MIXED = Address.parseAll("127.0.0.1,203.0.113.7:5000");

  @TempDir Path folder;

  @Test
  void aListMayLeaveOutPortsAndRepeatItself() {
    assertThat(Address.parseAll("node-1, node2.lab:5000,[::1]:6000,node-1:47500"))
        .map(Address::toString)
        .containsExactly("node-1:47500", "node2.lab:5000", "[::1]:6000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a,", ":5000", "a:", "a:x", "a:0", "a:80", "a:65536", "::1", "a b"})
  void nonsenseIsRefused(String text) {
    assertThatThrownBy(() -> Address.parseAll(text)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void everyAddressAtOnceIsRefused() {
    assertThatThrownBy(() -> Address.parse("0.0.0.0").resolve()).hasMessageContaining("name one");
  }

  @Test
  void aMachinesNameNeverMeansLoopback() throws IOException {
    var debian = InetAddress.getByName("127.0.1.1");
    var network = InetAddress.getByName("203.0.113.7");
    assertThatThrownBy(() -> Address.parse("node1:5000").choose(List.of(debian)))
        .hasMessageContainingAll("node1", "loopback address 127.0.1.1", "localhost");
    assertThat(Address.parse("node1").choose(List.of(debian, network)).getAddress())
        .isEqualTo(network);
    for (var host : List.of("localhost", "LocalHost.localdomain", "a.localhost", "127.0.1.1")) {
      assertThat(Address.parse(host).choose(List.of(debian)).getAddress()).isEqualTo(debian);
    }
  }

  @Test
  void loopbackGetsKeysThatOnlyTheirOwnerCanRead() throws IOException {
    var usual = folder.resolve("new/cluster.p12");
    var own = usual.resolveSibling("loopback.p12");
    assertThat(Keys.choose(LOOPBACK, null, usual).getProtocol()).isEqualTo("TLSv1.3");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own)))
        .isEqualTo("rw-------");
    byte[] first = Files.readAllBytes(own);
    Keys.choose(LOOPBACK, null, usual);
    assertThat(own).hasBinaryContent(first);
    assertThat(own.getParent().toFile().list()).containsExactly("loopback.p12");
  }

  @Test
  void otherAddressesNeedKeysThatTheUserHasMade() throws IOException {
    var usual = folder.resolve("new/cluster.p12");
    assertThatThrownBy(() -> Keys.choose(MIXED, null, usual))
        .hasMessageContainingAll("203.0.113.7:5000", "needs TLS", "tagmata worker keys");
    Keys.create(usual);
    assertThat(Keys.choose(MIXED, null, usual)).isNotNull();
    assertThat(Keys.choose(LOOPBACK, usual, usual)).isNotNull();
    assertThat(usual.resolveSibling("loopback.p12")).doesNotExist();
  }

  @Test
  void anotherFileIsNeitherTakenForKeysNorOverwritten() throws IOException {
    var file = Files.writeString(folder.resolve("notes"), "mine");
    assertThatThrownBy(() -> Keys.choose(MIXED, file, file)).hasMessageContaining("holds no keys");
    assertThatThrownBy(() -> Keys.create(file)).hasMessageContaining("exists already");
    assertThat(file).hasContent("mine");
  }
}
