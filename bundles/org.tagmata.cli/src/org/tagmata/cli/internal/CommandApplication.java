package org.tagmata.cli.internal;

import java.util.Arrays;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/**
 * The entry point of the command line inside OSGi, where it can load plug-ins. {@link Main} is the
 * faster entry point without OSGi.
 */
public final class CommandApplication implements IApplication {
  /**
   * The prefix that the start script puts before each argument, so that Equinox does not take it
   * for one of its own options.
   */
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
