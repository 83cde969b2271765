package org.tagmata.ui.internal.creature;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.TrialProgress;
import org.tagmata.render.internal.media.Medium;
import org.tagmata.render.internal.media.Span;
import org.tagmata.render.internal.scene.Clips;
import org.tagmata.render.internal.scene.Theme;
import org.tagmata.runs.internal.store.OutputFiles;
import org.tagmata.ui.internal.replay.MonitorProgress;
import org.tagmata.ui.internal.replay.Playback;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.viewport.Pictures;

/**
 * The action that saves the current replay as a GIF, an MP4 video or a PNG strip, as {@code tagmata export} does.
 */
final class SavePicture extends Action {
  private final Control view;

  SavePicture(Control view) {
    super("Save as Picture or Video...", Icons.of("camera"));
    this.view = view;
  }

  @Override
  public void run() {
    Player.get().playback().map(Playback::showing).ifPresent(this::ask);
  }

  private void ask(Showing showing) {
    var dialog = new FileDialog(view.getShell(), SWT.SAVE);
    dialog.setText("Save as .gif, .mp4 or .png");
    dialog.setFilterExtensions("*.gif;*.mp4;*.png");
    dialog.setFilterNames("A loop (.gif), a video (.mp4) or a strip of frames (.png)");
    dialog.setFileName(
        showing
                .genotype()
                .structure()
                .name()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
            + ".gif");
    dialog.setOverwrite(true);
    var chosen = dialog.open();
    if (chosen == null) {
      return;
    }
    var file = Path.of(chosen);
    var theme = Pictures.themeOf(view);
    Arrays.stream(Medium.values())
        .filter(medium -> chosen.toLowerCase(Locale.ROOT).endsWith(medium.extension()))
        .findFirst()
        .ifPresentOrElse(
            medium ->
                Job.create(
                        "Saving " + file.getFileName(),
                        monitor -> {
                          return save(showing, medium, theme, file, monitor);
                        })
                    .schedule(),
            () ->
                MessageDialog.openError(
                    view.getShell(), "Not Saved", "The name must end in .gif, .mp4 or .png."));
  }

  /**
   * Simulates the trial again and writes it. The player's own recording will not do: it has too few frames of a long trial, and may not be finished.
   */
  private static IStatus save(
      Showing showing, Medium medium, Theme theme, Path file, IProgressMonitor monitor) {
    var parts = SubMonitor.convert(monitor, 10);
    var conditions = showing.conditions();
    int frames = medium.usualFrames();
    try {
      OutputFiles.requireWritable(file);
      var simulating =
          TrialProgress.ofReplay(conditions, new MonitorProgress(parts.newChild(1), "Simulating"));
      var replay =
          Replay.record(showing.genotype(), conditions, Medium.recordingRate(frames), simulating);
      var clip = Clips.of(replay, conditions);
      var drawing = new MonitorProgress(parts.newChild(9), "Drawing " + file.getFileName());
      OutputFiles.write(
              file,
              draft ->
                  medium.write(clip, Span.WHOLE, medium.usualLook(theme), frames, draft, drawing))
          .ifPresent(SavePicture::tellKept);
      return Status.OK_STATUS;
    } catch (CancellationException e) {
      return Status.CANCEL_STATUS;
    } catch (IOException e) {
      return Status.error(file + " cannot be written.", e);
    }
  }

  private static void tellKept(Path copy) {
    Display.getDefault()
        .asyncExec(
            () ->
                MessageDialog.openInformation(
                    null, "Saved", "The earlier file is kept as " + copy + "."));
  }
}
