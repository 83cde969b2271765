package org.tagmata.runs.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * Creates folders and replaces files in such a way that a crash or a second process never finds one
 * half written.
 */
public final class AtomicFiles {
  private static final String TEMPORARY_SUFFIX = ".part";

  private AtomicFiles() {}

  /**
   * Creates the first folder of {@code NAME-1}, {@code NAME-2} and so on that does not exist, and
   * returns it.
   */
  public static Path createNumberedFolder(Path parent, String name) throws IOException {
    Files.createDirectories(parent);
    for (int number = 1; ; number++) {
      try {
        return Files.createDirectory(parent.resolve(portableName(name) + "-" + number));
      } catch (FileAlreadyExistsException taken) {
        continue;
      }
    }
  }

  /**
   * Writes a temporary file and renames it, so that a reader or a crash finds either the old file
   * or the new one.
   */
  public static void replace(Path file, StreamContent content) throws IOException {
    var temporary = temporaryFile(file);
    try {
      try (var channel =
          FileChannel.open(
              temporary,
              StandardOpenOption.CREATE,
              StandardOpenOption.TRUNCATE_EXISTING,
              StandardOpenOption.WRITE)) {
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(false);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw withFileName(file, e);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** Appends text to a file, and creates the file if necessary. */
  public static void append(Path file, String text) throws IOException {
    try {
      Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw withFileName(file, e);
    }
  }

  /**
   * Adds the file's name to the exception of a failed write, which the JDK reports only by its
   * cause, such as a full disk.
   */
  private static IOException withFileName(Path file, IOException failure) {
    if (failure.getClass() != IOException.class) {
      return failure;
    }
    var named = new FileSystemException(file.toString(), null, failure.getMessage());
    named.initCause(failure);
    return named;
  }

  /** Returns the name under which a file is written before it is renamed. */
  public static Path temporaryFile(Path file) {
    return file.resolveSibling(file.getFileName() + TEMPORARY_SUFFIX);
  }

  /** Returns the name that a temporary file will get. Any other name is returned unchanged. */
  static String finalName(String name) {
    return name.endsWith(TEMPORARY_SUFFIX)
        ? name.substring(0, name.length() - TEMPORARY_SUFFIX.length())
        : name;
  }

  /** Turns text into a file name of at most 60 characters that every system and shell accepts. */
  public static String portableName(String text) {
    var name =
        text.replace("%", "pc").replaceAll("[^\\p{L}\\p{N}=_.+-]+", "_").replaceFirst("^[.-]", "_");
    return name.substring(
        0, name.offsetByCodePoints(0, Math.min(60, name.codePointCount(0, name.length()))));
  }

  /** Writes the content of a file to a stream, and leaves the stream open. */
  public interface StreamContent {
    void writeTo(OutputStream out) throws IOException;
  }
}
