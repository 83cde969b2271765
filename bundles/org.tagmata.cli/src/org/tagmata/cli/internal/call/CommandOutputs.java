package org.tagmata.cli.internal.call;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.tagmata.runs.files.AtomicFiles;
import org.tagmata.runs.files.OutputFiles;

/**
 * Writes a command's output files through {@link OutputFiles}, and turns failures and backups into
 * messages for the user.
 */
public final class CommandOutputs {
  private CommandOutputs() {}

  /**
   * Checks, before any work is done, that an output can be written and is none of the command's
   * inputs.
   *
   * @param inputs the files that the command has read
   * @return the output's absolute path
   */
  public static Path requireWritable(CommandCall call, Path given, Collection<Path> inputs)
      throws IOException {
    var file = call.resolve(given);
    for (var input : inputs) {
      if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
        throw CommandFailure.usage(
            call.displayPath(file) + " is an input; choose another name to write");
      }
    }
    var folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw cannotWrite(call, file, "there is no folder " + call.displayPath(folder));
    }
    try {
      OutputFiles.requireWritable(file);
    } catch (IOException e) {
      throw cannotWrite(call, file, CommandFailure.reason(e));
    }
    return file;
  }

  /** Writes an output through a buffered stream. */
  public static void write(CommandCall call, Path file, AtomicFiles.StreamContent content) {
    replace(
        call,
        file,
        draft -> {
          try (var out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            content.writeTo(out);
          }
        });
  }

  /** Writes an output, and warns if the file that it replaces was kept as a backup. */
  public static void replace(CommandCall call, Path file, OutputFiles.FileContent content) {
    try {
      OutputFiles.write(file, content)
          .ifPresent(
              copy -> {
                call.put("kept", copy);
                call.warn(
                    "kept the earlier " + call.displayPath(file) + " as " + call.displayPath(copy));
              });
    } catch (IOException e) {
      throw cannotWrite(call, file, CommandFailure.reason(e));
    }
  }

  /** Replaces a script with its formatted text, and keeps no backup. */
  public static void rewrite(CommandCall call, Path file, byte[] bytes) {
    try {
      OutputFiles.rewrite(file, draft -> Files.write(draft, bytes));
    } catch (IOException e) {
      throw cannotWrite(call, file, CommandFailure.reason(e));
    }
  }

  private static CommandFailure cannotWrite(CommandCall call, Path file, String reason) {
    return CommandFailure.error("cannot write " + call.displayPath(file) + ": " + reason);
  }
}
