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
import org.tagmata.render.media.MediaFormat;
import org.tagmata.render.media.TrialSpan;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.runs.files.OutputFiles;
import org.tagmata.trial.TrialProgress;
import org.tagmata.trial.TrialReplay;
import org.tagmata.ui.jobs.MonitorProgress;
import org.tagmata.ui.replay.Playback;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayRequest;
import org.tagmata.ui.widgets.BundleIcons;
import org.tagmata.ui.widgets.SwtGraphics;

/**
 * The action that saves the current replay as a GIF, an MP4 video or a PNG strip, as {@code tagmata
 * export} does.
 */
final class SaveReplayAction extends Action {
  private static final BundleIcons ICONS =
      new BundleIcons(SaveReplayAction.class, "icons/creature");

  private final Control view;

  SaveReplayAction(Control view) {
    super("Save as Picture or Video...", ICONS.get("camera"));
    this.view = view;
  }

  @Override
  public void run() {
    ReplayPlayer.get().playback().map(Playback::request).ifPresent(this::askForFile);
  }

  private void askForFile(ReplayRequest request) {
    var dialog = new FileDialog(view.getShell(), SWT.SAVE);
    dialog.setText("Save as .gif, .mp4 or .png");
    dialog.setFilterExtensions("*.gif;*.mp4;*.png");
    dialog.setFilterNames("A loop (.gif), a video (.mp4) or a strip of frames (.png)");
    dialog.setFileName(
        request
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
    var theme = SwtGraphics.themeOf(view);
    Arrays.stream(MediaFormat.values())
        .filter(medium -> chosen.toLowerCase(Locale.ROOT).endsWith(medium.extension()))
        .findFirst()
        .ifPresentOrElse(
            medium ->
                Job.create(
                        "Saving " + file.getFileName(),
                        monitor -> {
                          return save(request, medium, theme, file, monitor);
                        })
                    .schedule(),
            () ->
                MessageDialog.openError(
                    view.getShell(), "Not Saved", "The name must end in .gif, .mp4 or .png."));
  }

  /**
   * Simulates the trial again and writes it. The player's own recording will not do: it has too few
   * frames of a long trial, and may not be finished.
   */
  private static IStatus save(
      ReplayRequest request,
      MediaFormat medium,
      SceneTheme theme,
      Path file,
      IProgressMonitor monitor) {
    var parts = SubMonitor.convert(monitor, 10);
    var conditions = request.conditions();
    int frames = medium.defaultFrames();
    try {
      OutputFiles.requireWritable(file);
      var simulating =
          TrialProgress.ofReplay(conditions, new MonitorProgress(parts.newChild(1), "Simulating"));
      var replay =
          TrialReplay.record(
              request.genotype(), conditions, MediaFormat.recordingRate(frames), simulating);
      var clip = TrialClips.of(replay, conditions);
      var drawing = new MonitorProgress(parts.newChild(9), "Drawing " + file.getFileName());
      OutputFiles.write(
              file,
              draft ->
                  medium.write(
                      clip, TrialSpan.WHOLE, medium.defaultStyle(theme), frames, draft, drawing))
          .ifPresent(SaveReplayAction::reportBackup);
      return Status.OK_STATUS;
    } catch (CancellationException e) {
      return Status.CANCEL_STATUS;
    } catch (IOException e) {
      return Status.error(file + " cannot be written.", e);
    }
  }

  private static void reportBackup(Path copy) {
    Display.getDefault()
        .asyncExec(
            () ->
                MessageDialog.openInformation(
                    null, "Saved", "The earlier file is kept as " + copy + "."));
  }
}
