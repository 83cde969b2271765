package org.tagmata.cli.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.tagmata.runs.internal.store.Folders;
import org.tagmata.runs.internal.store.OutputFiles;

/**
 * Writes a command's output files through {@link OutputFiles}, and turns failures and backups into messages for the user.
 */
final class Outputs {
  private Outputs() {}

  /**
   * Checks, before any work is done, that an output can be written and is none of the command's inputs.
   * @param inputs the files that the command has read
   * @return the output's absolute path
   */
  static Path check(Call call, Path given, Collection<Path> inputs) throws IOException {
    var file = call.resolve(given);
    for (var input : inputs) {
      if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
        throw Failure.wrongCall(call.shown(file) + " is an input; choose another name to write");
      }
    }
    var folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw refusal(call, file, "there is no folder " + call.shown(folder));
    }
    try {
      OutputFiles.requireWritable(file);
    } catch (IOException e) {
      throw refusal(call, file, Failure.reason(e));
    }
    return file;
  }

  /**
   * Writes an output through a buffered stream.
   */
  static void write(Call call, Path file, Folders.Content content) {
    replace(
        call,
        file,
        draft -> {
          try (var out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            content.writeTo(out);
          }
        });
  }

  /**
   * Writes an output, and warns if the file that it replaces was kept as a backup.
   */
  static void replace(Call call, Path file, OutputFiles.Content content) {
    try {
      OutputFiles.write(file, content)
          .ifPresent(
              copy -> {
                call.put("kept", copy);
                call.warn("kept the earlier " + call.shown(file) + " as " + call.shown(copy));
              });
    } catch (IOException e) {
      throw refusal(call, file, Failure.reason(e));
    }
  }

  /**
   * Replaces a script with its formatted text, and keeps no backup.
   */
  static void rewrite(Call call, Path file, byte[] bytes) {
    try {
      OutputFiles.rewrite(file, draft -> Files.write(draft, bytes));
    } catch (IOException e) {
      throw refusal(call, file, Failure.reason(e));
    }
  }

  private static Failure refusal(Call call, Path file, String reason) {
    return Failure.badFiles("cannot write " + call.shown(file) + ": " + reason);
  }
}
