package org.tagmata.cluster.net;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import org.tagmata.loader.PluginFolders;

/**
 * Creates and loads the key file that admits a machine to a cluster. It is a PKCS #12 store of one
 * key with a self-signed certificate. Both ends of a TLS connection present that certificate, and
 * trust no other.
 */
public final class ClusterKeys {
  private static final String ALIAS = "tagmata";

  /**
   * PKCS #12 requires a password. This one is no secret: the file's permissions protect the key.
   */
  private static final String PASSWORD = "tagmata";

  private ClusterKeys() {}

  /** Returns the key file that is used unless the user names another. */
  public static Path defaultFile() {
    return PluginFolders.ofUser()
        .map(PluginFolders::folder)
        .orElse(Path.of(System.getProperty("user.home"), ".tagmata"))
        .resolve("cluster.p12");
  }

  /**
   * Returns the TLS context for connections to these addresses. Loopback connections need keys too,
   * since every user of a machine can make them. Unless keys are given, they use the user's private
   * loopback keys, which are created on first use and need not be shared.
   *
   * @param given the key file that the user named, if any
   * @param defaultKeys the key file to use between machines if none is given
   */
  public static SSLContext sslContextFor(
      List<WorkerAddress> addresses, @Nullable Path given, Path defaultKeys) throws IOException {
    WorkerAddress remote = null;
    for (var address : addresses) {
      if (!address.resolve().getAddress().isLoopbackAddress()) {
        remote = address;
      }
    }
    if (given == null && remote != null && !Files.exists(defaultKeys)) {
      throw new ClusterException(
          ("%s is not a loopback address, so it needs TLS, and there are no keys in %s;"
                  + " make them once with 'tagmata worker keys', and copy them to every machine")
              .formatted(remote, defaultKeys));
    }
    return load(given != null ? given : remote != null ? defaultKeys : loopbackFile(defaultKeys));
  }

  private static Path loopbackFile(Path defaultKeys) throws IOException {
    var file = defaultKeys.resolveSibling("loopback.p12");
    if (!Files.exists(file)) {
      try {
        generate(file);
      } catch (FileAlreadyExistsException e) {
        // When a worker and a run start together, both use the keys of whichever created them
        // first.
        if (!Files.exists(file)) {
          throw e;
        }
      }
    }
    return file;
  }

  /**
   * Creates a new key file that only its owner can read. It runs {@code keytool}, because the JDK
   * has no API for making a certificate.
   */
  public static void create(Path file) throws IOException {
    if (Files.exists(file)) {
      throw new ClusterException(
          file + " exists already, and workers may be using it; delete it to make new keys");
    }
    generate(file);
  }

  private static void generate(Path file) throws IOException {
    var folder = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    // Other users cannot enter a temporary folder, so the key is never readable before its
    // permissions are set.
    var scratch = Files.createTempDirectory(folder, ".keys");
    var draft = scratch.resolve("keys.p12");
    try {
      runKeytool(draft);
      var permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (permissions != null) {
        permissions.setPermissions(PosixFilePermissions.fromString("rw-------"));
      }
      Files.move(draft, file);
    } finally {
      Files.deleteIfExists(draft);
      Files.delete(scratch);
    }
  }

  private static void runKeytool(Path file) throws IOException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-groupname", "secp256r1"));
    // The certificate is valid from yesterday, for machines whose clocks are behind.
    command.addAll(List.of("-dname", "CN=Tagmata", "-startdate", "-1d", "-validity", "36500"));
    command.addAll(List.of("-alias", ALIAS, "-storetype", "PKCS12", "-storepass", PASSWORD));
    command.addAll(List.of("-keystore", file.toString()));
    var process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    var output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    if (process.onExit().join().exitValue() != 0) {
      throw new ClusterException("Java's keytool could not make the keys: " + output.strip());
    }
  }

  private static SSLContext load(Path file) throws IOException {
    var notKeysMessage = file + " holds no keys of a cluster; 'tagmata worker keys' makes them";
    if (Files.isDirectory(file)) {
      throw new ClusterException(notKeysMessage);
    }
    byte[] bytes = Files.readAllBytes(file);
    try {
      var store = KeyStore.getInstance("PKCS12");
      store.load(new ByteArrayInputStream(bytes), PASSWORD.toCharArray());
      if (!store.isKeyEntry(ALIAS)) {
        throw new ClusterException(notKeysMessage);
      }
      var keyManagers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keyManagers.init(store, PASSWORD.toCharArray());
      var trustManagers =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trustManagers.init(store);
      var context = SSLContext.getInstance("TLSv1.3");
      context.init(keyManagers.getKeyManagers(), trustManagers.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new ClusterException(notKeysMessage, e);
    }
  }
}
