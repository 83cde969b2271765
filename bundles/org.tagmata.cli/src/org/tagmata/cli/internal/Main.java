package org.tagmata.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.tagmata.cli.internal.call.Terminal;

/**
 * The entry point of the command line on a plain class path, where it starts in a third of the time
 * that it takes in OSGi. The start script uses it unless there are plug-ins to load or a cluster to
 * join.
 *
 * @see ClassPathCache
 */
public final class Main {
  private Main() {}

  /** Runs one command, and exits with its status. */
  public static void main(String[] arguments) {
    System.exit(run(arguments));
  }

  /** Runs one command on this process's own streams, and returns its status. */
  static int run(String[] arguments) {
    var terminal =
        new Terminal(
            System.in,
            utf8(FileDescriptor.out),
            utf8(FileDescriptor.err),
            Path.of("").toAbsolutePath());
    // Whatever a plug-in or a library prints must not end up in the JSON.
    System.setOut(terminal.err());
    return TagmataCommand.run(terminal, arguments);
  }

  private static PrintStream utf8(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }
}
