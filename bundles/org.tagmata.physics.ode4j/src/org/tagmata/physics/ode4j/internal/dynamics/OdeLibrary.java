package org.tagmata.physics.ode4j.internal.dynamics;

import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.internal.ErrorHdl;

/** Initialises the ode4j library, once for the whole process. */
public final class OdeLibrary {
  static {
    // Closing the library would affect every world, so it is never closed.
    OdeHelper.initODE2(0);
    // By default the library logs these. With empty handlers it still throws after an error, and
    // continues after a message.
    ErrorHdl.dSetMessageHandler((number, text, values) -> {});
    ErrorHdl.dSetErrorHandler((number, text, values) -> {});
    ErrorHdl.dSetDebugHandler((number, text, values) -> {});
  }

  private OdeLibrary() {}

  /** Makes sure that the library is initialised. */
  public static void ensureInitialised() {
    // Loading this class has run the static initialiser.
  }
}
