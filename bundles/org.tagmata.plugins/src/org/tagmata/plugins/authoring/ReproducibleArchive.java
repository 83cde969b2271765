package org.tagmata.plugins.authoring;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Collects the entries of a jar or a zip in memory. The same content always gives the same bytes.
 */
final class ReproducibleArchive {
  private static final LocalDateTime FIXED_ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
  private static final int DIGEST_BYTES = 4;

  /**
   * The entries by name. The manifest sorts first, because readers of a jar stream look for it at
   * the start.
   */
  private final Map<String, byte[]> entries =
      new TreeMap<>(
          Comparator.comparing((String name) -> !name.equals(JarFile.MANIFEST_NAME))
              .thenComparing(Comparator.naturalOrder()));

  ReproducibleArchive add(String name, String text) {
    entries.put(name, text.getBytes(StandardCharsets.UTF_8));
    return this;
  }

  ReproducibleArchive add(Manifest manifest) throws IOException {
    var bytes = new ByteArrayOutputStream();
    manifest.write(bytes);
    entries.put(JarFile.MANIFEST_NAME, bytes.toByteArray());
    return this;
  }

  /** Adds a file under its path relative to a root folder. */
  ReproducibleArchive add(Path root, Path file) throws IOException {
    entries.put(entryName(root, file), Files.readAllBytes(file));
    return this;
  }

  ReproducibleArchive addAllBelow(Path root, Predicate<Path> wanted) throws IOException {
    for (var file : PluginProject.filesBelow(root, "")) {
      if (wanted.test(file)) {
        add(root, file);
      }
    }
    return this;
  }

  static String entryName(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** Returns a few hexadecimal digits of a hash over all entries. */
  String digest() {
    try {
      var digest = MessageDigest.getInstance("SHA-256");
      entries.forEach(
          (name, bytes) -> {
            digest.update(name.getBytes(StandardCharsets.UTF_8));
            digest.update(bytes);
          });
      return HexFormat.of().formatHex(digest.digest(), 0, DIGEST_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  Path writeTo(Path file) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var each : entries.entrySet()) {
        var entry = new ZipEntry(each.getKey());
        entry.setTimeLocal(FIXED_ENTRY_TIME);
        out.putNextEntry(entry);
        out.write(each.getValue());
      }
    }
    return file;
  }
}
