package org.tagmata.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** The headless application. */
public final class Main implements IApplication {
  /** The start script puts this before each argument, so that Equinox leaves them alone. */
  private static final String PREFIX = "arg:";

  @Override
  public Object start(IApplicationContext context) {
    var given = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    var arguments =
        Arrays.stream(given == null ? new String[0] : given)
            .map(each -> each.startsWith(PREFIX) ? each.substring(PREFIX.length()) : each)
            .toArray(String[]::new);
    var terminal =
        new Terminal(
            System.in,
            utf8(FileDescriptor.out),
            utf8(FileDescriptor.err),
            Path.of("").toAbsolutePath());
    // Whatever a plug-in or a library prints must not end up in the JSON.
    System.setOut(terminal.err());
    return Tagmata.run(terminal, arguments);
  }

  @Override
  public void stop() {}

  private static PrintStream utf8(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }
}
