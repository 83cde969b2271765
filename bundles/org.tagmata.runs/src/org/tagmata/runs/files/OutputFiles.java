package org.tagmata.runs.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import java.util.UUID;

/**
 * Writes the files that a user asks for, so that no output destroys a person's work. A file is
 * written under a temporary name and renamed. The file that it replaces is backed up, unless that
 * is Tagmata's own unedited output. A run's own files are never overwritten.
 */
public final class OutputFiles {
  private OutputFiles() {}

  /**
   * Checks that a file can and may be written. Call it before spending work on the content.
   *
   * @throws FileSystemException if not, with a reason that can be shown to the user
   */
  public static void requireWritable(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw refusal(file, Files.isDirectory(file) ? "it is a folder" : "it is not a regular file");
    } else if (RunLayout.isReserved(realPath(file))) {
      throw refusal(file, "it is one of a run's own files; choose another name");
    } else if (Files.exists(file) && !Files.isWritable(file)) {
      throw refusal(file, "it is read-only");
    }
  }

  /**
   * Writes an output. A symbolic link stays a link, and the file's permissions are kept.
   *
   * @return the backup of the replaced file, if that may have been a person's work
   */
  public static Optional<Path> write(Path file, FileContent content) throws IOException {
    return write(file, content, true);
  }

  /**
   * Replaces a file with a new form of itself, such as a formatted script, and so makes no backup.
   */
  public static void rewrite(Path file, FileContent content) throws IOException {
    write(file, content, false);
  }

  /**
   * Copies a file to the first free name of {@code NAME.bak}, {@code NAME.2.bak} and so on, unless
   * one of them has the same content already, and returns the backup. The extension keeps it from
   * being read as a script.
   */
  public static Path backUp(Path file) throws IOException {
    for (int number = 1; ; number++) {
      var copy =
          file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak");
      try {
        Files.copy(file, copy);
        syncToDisk(copy);
        return copy;
      } catch (FileAlreadyExistsException taken) {
        if (!Files.isSymbolicLink(copy) && hasSameContent(copy, file)) {
          return copy;
        }
      }
    }
  }

  private static Optional<Path> write(Path file, FileContent content, boolean isOutput)
      throws IOException {
    requireWritable(file);
    var target = realPath(file);
    var draft = Files.createFile(target.resolveSibling(".tagmata-" + UUID.randomUUID()));
    // This removes the draft after Ctrl-C.
    draft.toFile().deleteOnExit();
    try {
      var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      content.fill(draft);
      syncToDisk(draft);
      if (!isOutput) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        return Optional.empty();
      }
      boolean exists = Files.exists(target) && Files.size(target) > 0;
      boolean unedited = exists && OutputLedger.isUnedited(target);
      boolean same = exists && hasSameContent(target, draft);
      var copy =
          exists && !unedited && !same ? Optional.of(backUp(target)) : Optional.<Path>empty();
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      OutputLedger.record(target);
      return copy;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static boolean hasSameContent(Path one, Path other) throws IOException {
    return Files.isRegularFile(one) && Files.isReadable(one) && Files.mismatch(one, other) < 0;
  }

  /** Returns a path with its symbolic links resolved. The file itself need not exist. */
  private static Path realPath(Path file) throws IOException {
    return Files.exists(file)
        ? file.toRealPath()
        : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
  }

  private static void syncToDisk(Path file) throws IOException {
    try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(false);
    }
  }

  private static FileSystemException refusal(Path file, String reason) {
    return new FileSystemException(file.toString(), null, reason);
  }

  /** Writes the content of an output. */
  public interface FileContent {
    /**
     * Fills an empty temporary file, which is renamed to the output if this method returns
     * normally.
     */
    void fill(Path draft) throws IOException;
  }
}
