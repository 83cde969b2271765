package org.tagmata.cli.internal;

import java.util.Arrays;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** The command line in OSGi, where it can load plug-ins. */
public final class CommandApplication implements IApplication {
  /** The start script puts this before each argument, so that Equinox leaves them alone. */
  private static final String PREFIX = "arg:";

  @Override
  public Object start(IApplicationContext context) {
    var given = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    return Main.run(
        Arrays.stream(given == null ? new String[0] : given)
            .map(each -> each.startsWith(PREFIX) ? each.substring(PREFIX.length()) : each)
            .toArray(String[]::new));
  }

  @Override
  public void stop() {}
}
