package org.tagmata.physics.ode4j.internal;

import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.internal.ErrorHdl;

/** The library's global set-up. */
final class Library {
  static {
    // Closing is global, so it is never done.
    OdeHelper.initODE2(0);
    // The library would log these. It throws after an error, and goes on after a message.
    ErrorHdl.dSetMessageHandler((number, text, values) -> {});
    ErrorHdl.dSetErrorHandler((number, text, values) -> {});
    ErrorHdl.dSetDebugHandler((number, text, values) -> {});
  }

  private Library() {}

  /** Makes sure that it has been done. */
  static void start() {
    // Loading this class does it, once.
  }
}
