package org.tagmata.runs.internal.store;

import java.nio.file.Path;

/**
 * Thrown when the folder that a process is writing has been renamed, moved or deleted. Another folder may have taken its path, so nothing more may be written there.
 */
public final class MovedException extends RunException {
  private static final long serialVersionUID = 1L;

  MovedException(Path folder) {
    super(
        folder
            + " was renamed, moved or deleted while it ran, so it has paused; continue with 'tagmata resume' and its new name");
  }
}
