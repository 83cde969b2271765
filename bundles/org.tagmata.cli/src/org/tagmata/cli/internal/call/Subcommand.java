package org.tagmata.cli.internal.call;

import java.io.IOException;

/**
 * One command of the command line: a class with picocli's annotations, listed in {@code
 * TagmataCommand}, whose footer gives examples. The class is loaded for {@code --help} too, so the
 * types of its fields must not come from large libraries.
 */
public interface Subcommand {
  /**
   * Does the command's work, and gives its results and problems to the call.
   *
   * @throws CommandFailure to end the command with a message
   * @throws IOException if a file cannot be read or written, which ends the command with status 1
   */
  void run(CommandCall call) throws IOException;
}
