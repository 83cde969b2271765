package org.tagmata.ui.internal.creature;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.tagmata.render.internal.media.Medium;
import org.tagmata.render.internal.media.Span;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Theme;
import org.tagmata.runs.internal.store.Folders;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.viewport.Pictures;

/** Writes the trial that is playing to a file, as {@code tagmata export} would. */
final class SavePicture extends Action {
  private final Control view;

  SavePicture(Control view) {
    super("Save as Picture or Video...", Icons.of("camera"));
    this.view = view;
  }

  @Override
  public void run() {
    Player.get().clip().ifPresent(this::ask);
  }

  private void ask(Clip clip) {
    var dialog = new FileDialog(view.getShell(), SWT.SAVE);
    dialog.setText("Save as .gif, .mp4 or .png");
    dialog.setFilterExtensions("*.gif;*.mp4;*.png");
    dialog.setFilterNames("A loop (.gif), a video (.mp4) or a strip of frames (.png)");
    dialog.setFileName(
        clip.anatomy().name().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-")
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
                          return save(clip, medium, theme, file);
                        })
                    .schedule(),
            () ->
                MessageDialog.openError(
                    view.getShell(), "Not Saved", "The name must end in .gif, .mp4 or .png."));
  }

  private static IStatus save(Clip clip, Medium medium, Theme theme, Path file) {
    try {
      var draft = Files.createTempFile("tagmata", medium.extension());
      try {
        medium.write(clip, Span.WHOLE, medium.usualLook(theme), medium.usualFrames(), draft);
        Folders.replace(file, out -> Files.copy(draft, out));
      } finally {
        Files.delete(draft);
      }
      return Status.OK_STATUS;
    } catch (IOException e) {
      return Status.error(file + " cannot be written.", e);
    }
  }
}
