package org.tagmata.runs.internal.store;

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
import java.util.Set;

/**
 * Creates folders and replaces files in such a way that a crash or a second process never finds one half written.
 */
public final class Folders {
  private static final String ASIDE = ".part";

  /**
   * The files that a process may leave behind if it is killed while creating a run. A folder with only these counts as empty.
   */
  private static final Set<String> LEFTOVERS =
      Set.of(FolderLock.NAME, Database.NAME + ASIDE, Grid.NAME + ASIDE);

  private Folders() {}

  /**
   * Creates the first folder of {@code NAME-1}, {@code NAME-2} and so on that does not exist, and returns it.
   */
  public static Path numbered(Path parent, String name) throws IOException {
    Files.createDirectories(parent);
    for (int number = 1; ; number++) {
      try {
        return Files.createDirectory(parent.resolve(portable(name) + "-" + number));
      } catch (FileAlreadyExistsException taken) {
        continue;
      }
    }
  }

  /**
   * Writes a temporary file and renames it, so that a reader or a crash finds either the old file or the new one.
   */
  public static void replace(Path file, Content content) throws IOException {
    var aside = aside(file);
    try {
      try (var channel =
          FileChannel.open(
              aside,
              StandardOpenOption.CREATE,
              StandardOpenOption.TRUNCATE_EXISTING,
              StandardOpenOption.WRITE)) {
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(false);
      }
      Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw named(file, e);
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  /**
   * Appends text to a file, and creates the file if necessary.
   */
  public static void append(Path file, String text) throws IOException {
    try {
      Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw named(file, e);
    }
  }

  /**
   * Adds the file's name to the exception of a failed write, which the JDK reports only by its cause, such as a full disk.
   */
  private static IOException named(Path file, IOException fault) {
    if (fault.getClass() != IOException.class) {
      return fault;
    }
    var named = new FileSystemException(file.toString(), null, fault.getMessage());
    named.initCause(fault);
    return named;
  }

  /**
   * Creates and locks the folder of a new run or grid. If the folder exists, it must be empty.
   */
  static FolderLock claim(Path folder) throws IOException {
    requireVacant(folder);
    Files.createDirectories(folder);
    var lock = FolderLock.take(folder);
    try {
      requireVacant(folder);
      return lock;
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  static Path aside(Path file) {
    return file.resolveSibling(file.getFileName() + ASIDE);
  }

  /**
   * Turns text into a file name of at most 60 characters that every system and shell accepts.
   */
  static String portable(String text) {
    var name =
        text.replace("%", "pc").replaceAll("[^\\p{L}\\p{N}=_.+-]+", "_").replaceFirst("^[.-]", "_");
    return name.substring(
        0, name.offsetByCodePoints(0, Math.min(60, name.codePointCount(0, name.length()))));
  }

  private static void requireVacant(Path folder) throws IOException {
    if (Run.isRun(folder) || Grid.isGrid(folder)) {
      throw new RunException(
          folder
              + " holds a run already; continue it with 'tagmata resume', or choose another folder");
    } else if (Files.isDirectory(folder)) {
      try (var files = Files.list(folder)) {
        if (files.anyMatch(file -> !LEFTOVERS.contains(String.valueOf(file.getFileName())))) {
          throw new RunException(folder + " is not empty; choose a new or an empty folder");
        }
      }
    } else if (Files.exists(folder)) {
      throw new RunException(folder + " is a file; choose a new or an empty folder");
    }
  }

  /**
   * Writes the content of a file to a stream, and leaves the stream open.
   */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }
}
