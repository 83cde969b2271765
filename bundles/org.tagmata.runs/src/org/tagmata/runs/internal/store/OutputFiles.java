package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Writes the files that a user asks for, so that no output destroys a person's work. A file is
 * written aside and renamed, what it replaces is kept as a copy unless it is Tagmata's own unedited
 * output, and a run's own files are never written.
 */
public final class OutputFiles {
  /** The names that a run or a folder of runs keeps for itself, with their temporary files. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "(run\\.db(-wal|-shm|-journal)?|run\\.lock|stop|scripts|grid\\.json|champion\\.creature"
              + "|generations\\.csv)(\\.part)?");

  private OutputFiles() {}

  /**
   * Refuses a file that cannot or must not be written. Call it before spending work on the content.
   *
   * @throws FileSystemException whose reason is a clause for the user
   */
  public static void requireWritable(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw refusal(file, Files.isDirectory(file) ? "it is a folder" : "it is no plain file");
    } else if (belongsToRun(real(file))) {
      throw refusal(file, "it is one of a run's own files; choose another name");
    } else if (Files.exists(file) && !Files.isWritable(file)) {
      throw refusal(file, "it is read-only");
    }
  }

  /**
   * Writes an output. A link stays a link, and permissions stay as they are.
   *
   * @return the copy of what was there, if that may have been somebody's work
   */
  public static Optional<Path> write(Path file, Content content) throws IOException {
    return write(file, content, true);
  }

  /** Replaces a file by a new form of itself, such as a formatted one, and so keeps no copy. */
  public static void rewrite(Path file, Content content) throws IOException {
    write(file, content, false);
  }

  /**
   * Copies a file to the first free name of {@code NAME.bak}, {@code NAME.2.bak} and so on, unless
   * one of those holds the same already. The ending keeps a copy from being read as a script.
   */
  public static Path keepCopy(Path file) throws IOException {
    for (int number = 1; ; number++) {
      var copy =
          file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak");
      try {
        Files.copy(file, copy);
        force(copy);
        return copy;
      } catch (FileAlreadyExistsException taken) {
        if (!Files.isSymbolicLink(copy) && holdsTheSame(copy, file)) {
          return copy;
        }
      }
    }
  }

  private static Optional<Path> write(Path file, Content content, boolean output)
      throws IOException {
    requireWritable(file);
    var target = real(file);
    var aside = Files.createFile(target.resolveSibling(".tagmata-" + UUID.randomUUID()));
    // This removes the file after Ctrl-C.
    aside.toFile().deleteOnExit();
    try {
      var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(aside, old.readAttributes().permissions());
      }
      content.fill(aside);
      force(aside);
      if (!output) {
        Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
        return Optional.empty();
      }
      boolean exists = Files.exists(target) && Files.size(target) > 0;
      boolean own = exists && OutputLedger.holds(target);
      boolean same = exists && holdsTheSame(target, aside);
      var copy = exists && !own && !same ? Optional.of(keepCopy(target)) : Optional.<Path>empty();
      Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
      OutputLedger.note(target);
      return copy;
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  private static boolean holdsTheSame(Path one, Path other) throws IOException {
    return Files.isRegularFile(one) && Files.isReadable(one) && Files.mismatch(one, other) < 0;
  }

  /** Returns the path without links, of a file that need not exist. */
  private static Path real(Path file) throws IOException {
    return Files.exists(file)
        ? file.toRealPath()
        : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
  }

  private static boolean belongsToRun(Path file) {
    for (var entry = file; entry.getParent() != null; entry = entry.getParent()) {
      var name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
      var folder = entry.resolveSibling("");
      if (RESERVED.matcher(name).matches() && (Run.isRun(folder) || Grid.isGrid(folder))) {
        return true;
      }
    }
    return false;
  }

  private static void force(Path file) throws IOException {
    try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(false);
    }
  }

  private static FileSystemException refusal(Path file, String reason) {
    return new FileSystemException(file.toString(), null, reason);
  }

  /** What goes into a file. */
  public interface Content {
    /** Fills an empty file, which gets the output's name if this returns. */
    void fill(Path draft) throws IOException;
  }
}
