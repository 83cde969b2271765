package org.tagmata.runs.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Remembers the size and checksum of each file that Tagmata writes, to tell later whether anybody
 * has edited it. Each output has a small entry in the folder {@code outputs} of the user's Tagmata
 * folder. A lost entry costs only a needless backup, so failing to read or write one is not an
 * error.
 */
final class OutputLedger {
  private OutputLedger() {}

  /** Returns whether a file is still as Tagmata wrote it. */
  static boolean isUnedited(Path file) {
    try {
      return Files.readString(entryFile(file)).equals(fingerprint(file));
    } catch (IOException unknown) {
      return false;
    }
  }

  /** Records a file's present size and checksum, and returns whether that succeeded. */
  static boolean record(Path file) {
    try {
      Files.createDirectories(folder());
      Files.writeString(entryFile(file), fingerprint(file));
      return true;
    } catch (IOException readOnly) {
      return false;
    }
  }

  private static String fingerprint(Path file) throws IOException {
    try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      long size = in.transferTo(OutputStream.nullOutputStream());
      return size + " " + in.getChecksum().getValue() + " " + file + "\n";
    }
  }

  private static Path entryFile(Path file) {
    var name = UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8));
    return folder().resolve(name.toString());
  }

  /**
   * Returns the ledger's folder. Without the start script, as in tests, it is a temporary folder,
   * so that nothing is written to the user's home.
   */
  private static Path folder() {
    var home = System.getProperty("tagmata.home");
    return home == null
        ? Path.of(
            System.getProperty("java.io.tmpdir"),
            "tagmata-outputs-" + System.getProperty("user.name"))
        : Path.of(home, "outputs");
  }
}
