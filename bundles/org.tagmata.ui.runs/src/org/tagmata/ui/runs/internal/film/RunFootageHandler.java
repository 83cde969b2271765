package org.tagmata.ui.runs.internal.film;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.jspecify.annotations.Nullable;
import org.tagmata.render.media.Footage;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.render.media.MediaFormat;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;
import org.tagmata.ui.runs.internal.replay.RunReplays;
import org.tagmata.ui.runs.tracking.RunTracker;
import org.tagmata.ui.widgets.WorkbenchViews;

/**
 * A command that saves footage of the selected run. Of several runs it takes the one that the views
 * show.
 */
abstract class RunFootageHandler extends AbstractHandler {
  private final String title;
  private final List<MediaFormat> formats;

  /**
   * Creates the handler.
   *
   * @param title the title of its dialogs, such as "Make a Film"
   * @param formats the formats on offer, of which the first is proposed
   */
  RunFootageHandler(String title, List<MediaFormat> formats) {
    this.title = title;
    this.formats = formats;
  }

  /** Simulates the creatures of a run that are to be shown. */
  abstract Footage simulate(Run run, FrameStyle style, DoubleConsumer progress) throws RunException;

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    var shell = WorkbenchViews.activePage().getWorkbenchWindow().getShell();
    RunReplays.get()
        .focusedRun()
        .ifPresentOrElse(
            entry ->
                FootageExport.start(
                    shell,
                    title + " of " + entry.name(),
                    entry.name(),
                    formats,
                    (style, progress) -> simulate(entry.run(), style, progress)),
            () ->
                MessageDialog.openInformation(
                    shell, title, RunTracker.get().emptyMessage("It can then be filmed.")));
    return null;
  }
}
