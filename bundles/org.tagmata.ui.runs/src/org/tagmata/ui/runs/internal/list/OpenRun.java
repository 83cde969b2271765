package org.tagmata.ui.runs.internal.list;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IEditorLauncher;
import org.tagmata.ui.runs.internal.follow.Replays;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * Handles opening a {@code run.db} file: its run is shown in the views, instead of its bytes in an editor.
 */
public final class OpenRun implements IEditorLauncher {
  @Override
  public void open(IPath file) {
    Ui.reveal(Ui.RUNS);
    show(file.removeLastSegments(1).toPath());
  }

  /**
   * Lists the runs at or below a folder, selects the first, and replays its champion.
   */
  static void show(Path place) {
    var list = RunList.get();
    Ui.attempt(
        "Open Run Folder",
        () -> {
          var found = list.open(place);
          if (found.isEmpty()) {
            throw new IOException(place + " is not a run, and holds none: there is no run.db.");
          }
          var first = found.iterator().next();
          Ui.later(
              () -> {
                list.select(List.of(first));
                Replays.get().follow(first);
              });
        });
  }
}
