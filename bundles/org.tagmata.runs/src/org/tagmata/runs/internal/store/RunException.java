package org.tagmata.runs.internal.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A run cannot be read, written or continued. The message gives the cause and the mend. */
public class RunException extends IOException {
  private static final long serialVersionUID = 1L;

  public RunException(String message) {
    super(message);
  }

  public RunException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
