package org.tagmata.runs.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a run cannot be read, written or continued. The message is for the user, and gives
 * the cause and the remedy.
 */
public class RunException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception with a message for the user. */
  public RunException(String message) {
    super(message);
  }

  /** Creates an exception with a message for the user, and the failure behind it. */
  public RunException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
