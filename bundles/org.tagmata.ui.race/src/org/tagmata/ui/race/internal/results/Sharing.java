package org.tagmata.ui.race.internal.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.tagmata.race.internal.records.RaceFile;
import org.tagmata.race.internal.records.Records;
import org.tagmata.race.internal.records.Standings;
import org.tagmata.race.internal.records.Tables;
import org.tagmata.race.internal.rules.Spectrogram;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * The dialogs that export results as CSV, share this computer's attempts, and merge those of other computers.
 */
record Sharing(Shell shell, Records records) {
  private static final int LISTED = 8;

  void export(Standings standings, Map<String, Spectrogram> spectrograms) {
    var dialog = new DirectoryDialog(shell);
    dialog.setText("Export CSV into a Folder");
    var chosen = dialog.open();
    if (chosen != null) {
      Ui.attempt(
          "Export CSV",
          () -> {
            var folder = Tables.export(Path.of(chosen), standings, spectrograms);
            Ui.later(
                () ->
                    MessageDialog.openInformation(
                        shell, "Export CSV", "The tables are in " + folder + "."));
          });
    }
  }

  void share() {
    var dialog = dialog("Share Records", SWT.SAVE);
    dialog.setOverwrite(true);
    dialog.setFileName(
        records
                .attempts()
                .get(records.attempts().size() - 1)
                .player()
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
            + RaceFile.EXTENSION);
    var chosen = dialog.open();
    if (chosen != null) {
      Ui.attempt("Share Records", () -> RaceFile.write(Path.of(chosen), records.attempts()));
    }
  }

  void merge(Runnable done) {
    var dialog = dialog("Merge Records", SWT.OPEN | SWT.MULTI);
    if (dialog.open() != null) {
      var files =
          Stream.of(dialog.getFileNames()).map(Path.of(dialog.getFilterPath())::resolve).toList();
      Ui.attempt(
          "Merge Records",
          () -> {
            var merged = records.merge(files);
            Ui.later(
                () -> {
                  done.run();
                  MessageDialog.open(
                      merged.refusals().isEmpty()
                          ? MessageDialog.INFORMATION
                          : MessageDialog.WARNING,
                      shell,
                      "Merge Records",
                      "Attempts added: %s. Here already: %s.%s"
                          .formatted(merged.added(), merged.known(), listed(merged.refusals())),
                      SWT.NONE);
                });
          });
    }
  }

  private static String listed(List<String> refusals) {
    var text =
        refusals.stream().limit(LISTED).map(line -> "\n\n" + line).collect(Collectors.joining());
    return refusals.size() > LISTED
        ? text + "\n\nAnd " + (refusals.size() - LISTED) + " more."
        : text;
  }

  private FileDialog dialog(String title, int style) {
    var dialog = new FileDialog(shell, style);
    dialog.setText(title);
    dialog.setFilterExtensions(new String[] {"*" + RaceFile.EXTENSION, "*"});
    return dialog;
  }
}
