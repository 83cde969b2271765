package org.tagmata.loader;

import java.io.IOException;

/**
 * Signals that a plug-in cannot be read, built, installed or removed. The message is written for
 * the user.
 */
public final class PluginException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception with a message for the user. */
  public PluginException(String message) {
    super(message);
  }

  /** Creates the exception with a message for the user, and the exception that led to it. */
  public PluginException(String message, Throwable cause) {
    super(message, cause);
  }
}
