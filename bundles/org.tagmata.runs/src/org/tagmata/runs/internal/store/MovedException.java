package org.tagmata.runs.internal.store;

import java.nio.file.Path;

/** The folder that a process is writing has left its place, and another may have taken its name. */
public final class MovedException extends RunException {
  private static final long serialVersionUID = 1L;

  MovedException(Path folder) {
    super(
        folder
            + " was renamed, moved or deleted while it ran, so it has paused; continue with 'tagmata resume' and its new name");
  }
}
