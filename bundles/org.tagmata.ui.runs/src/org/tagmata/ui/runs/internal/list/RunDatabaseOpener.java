package org.tagmata.ui.runs.internal.list;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IEditorLauncher;
import org.tagmata.ui.jobs.UiJobs;
import org.tagmata.ui.runs.internal.replay.RunReplays;
import org.tagmata.ui.runs.tracking.RunTracker;
import org.tagmata.ui.runs.tracking.RunViewIds;
import org.tagmata.ui.widgets.WorkbenchViews;

/**
 * Handles opening a {@code run.db} file: its run is shown in the views, instead of its bytes in an
 * editor.
 */
public final class RunDatabaseOpener implements IEditorLauncher {
  @Override
  public void open(IPath file) {
    WorkbenchViews.reveal(RunViewIds.RUNS);
    show(file.removeLastSegments(1).toPath());
  }

  /** Lists the runs at or below a folder, selects the first, and replays its champion. */
  static void show(Path root) {
    var tracker = RunTracker.get();
    UiJobs.runInBackground(
        "Open Run Folder",
        () -> {
          var found = tracker.open(root);
          if (found.isEmpty()) {
            throw new IOException(
                root + " is not a run folder and contains none: no run.db was found.");
          }
          var first = found.iterator().next();
          UiJobs.runLater(
              () -> {
                tracker.select(List.of(first));
                RunReplays.get().follow(first);
              });
        });
  }
}
