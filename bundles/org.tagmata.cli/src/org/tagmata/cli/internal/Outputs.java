package org.tagmata.cli.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.UUID;

/** Writes the user's files aside and renames them, so that a failure leaves the old one whole. */
final class Outputs {
  private Outputs() {}

  /**
   * Refuses an output that cannot or must not be written, before any work is spent on it.
   *
   * @param inputs the files that the call has read
   */
  static Path check(Call call, Path given, Collection<Path> inputs) throws IOException {
    var file = call.resolve(given);
    for (var input : inputs) {
      if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
        throw Failure.wrongCall(call.shown(file) + " is an input; choose another name to write");
      }
    }
    var folder = file.getParent();
    if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw refusal(call, file, Files.isDirectory(file) ? "it is a folder" : "it is no plain file");
    } else if (!Files.isDirectory(folder)) {
      throw refusal(call, file, "there is no folder " + call.shown(folder));
    } else if (Files.exists(file) && !Files.isWritable(file)) {
      throw refusal(call, file, "it is read-only");
    }
    return file;
  }

  /** Writes a file from a stream. */
  static void write(Call call, Path file, Content<OutputStream> content) {
    replace(
        call,
        file,
        aside -> {
          try (var out = new BufferedOutputStream(Files.newOutputStream(aside))) {
            content.writeTo(out);
          }
        });
  }

  /** Lets the content fill an empty file. A link stays a link, and permissions stay as they are. */
  static void replace(Call call, Path file, Content<Path> content) {
    try {
      var target = Files.exists(file) ? file.toRealPath() : file;
      var aside = Files.createFile(target.resolveSibling(".tagmata-" + UUID.randomUUID()));
      // For Ctrl-C.
      aside.toFile().deleteOnExit();
      try {
        var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
          Files.setPosixFilePermissions(aside, old.readAttributes().permissions());
        }
        content.writeTo(aside);
        try (var channel = FileChannel.open(aside, StandardOpenOption.WRITE)) {
          channel.force(false);
        }
        Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(aside);
      }
    } catch (IOException e) {
      throw refusal(call, file, Failure.reason(e));
    }
  }

  private static Failure refusal(Call call, Path file, String reason) {
    return Failure.badFiles("cannot write " + call.shown(file) + ": " + reason);
  }

  /** What goes into a file. */
  interface Content<T> {
    void writeTo(T target) throws IOException;
  }
}
