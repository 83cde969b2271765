package org.tagmata.runs.store;

import java.nio.file.Path;

/**
 * Thrown when the folder that a process is writing has been renamed, moved or deleted. Another
 * folder may have taken its path, so nothing more may be written there.
 */
public final class RunMovedException extends RunException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception for the path that the folder had. */
  public RunMovedException(Path folder) {
    super(
        folder
            + " was renamed, moved or deleted while it ran, so it has paused; continue with 'tagmata resume' and its new name");
  }
}
