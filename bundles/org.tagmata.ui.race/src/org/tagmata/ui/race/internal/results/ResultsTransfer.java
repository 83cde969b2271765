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
import org.tagmata.race.records.AttemptStore;
import org.tagmata.race.records.RaceCsvExport;
import org.tagmata.race.records.RaceFile;
import org.tagmata.race.records.TrackStatistics;
import org.tagmata.race.rules.Spectrogram;
import org.tagmata.ui.jobs.UiJobs;

/**
 * The dialogs that export results as CSV, share this computer's attempts, and merge those of other
 * computers.
 */
record ResultsTransfer(Shell shell, AttemptStore store) {
  private static final int MAX_LISTED_REJECTIONS = 8;

  void exportCsv(TrackStatistics statistics, Map<String, Spectrogram> spectrograms) {
    var dialog = new DirectoryDialog(shell);
    dialog.setText("Export CSV into a Folder");
    var chosen = dialog.open();
    if (chosen != null) {
      UiJobs.runInBackground(
          "Export CSV",
          () -> {
            var folder = RaceCsvExport.export(Path.of(chosen), statistics, spectrograms);
            UiJobs.runLater(
                () ->
                    MessageDialog.openInformation(
                        shell, "Export CSV", "The tables are in " + folder + "."));
          });
    }
  }

  void share() {
    var dialog = racesFileDialog("Share Records", SWT.SAVE);
    dialog.setOverwrite(true);
    dialog.setFileName(
        store
                .attempts()
                .get(store.attempts().size() - 1)
                .player()
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
            + RaceFile.EXTENSION);
    var chosen = dialog.open();
    if (chosen != null) {
      UiJobs.runInBackground(
          "Share Records", () -> RaceFile.write(Path.of(chosen), store.attempts()));
    }
  }

  void merge(Runnable onDone) {
    var dialog = racesFileDialog("Merge Records", SWT.OPEN | SWT.MULTI);
    if (dialog.open() != null) {
      var files =
          Stream.of(dialog.getFileNames()).map(Path.of(dialog.getFilterPath())::resolve).toList();
      UiJobs.runInBackground(
          "Merge Records",
          () -> {
            var merged = store.merge(files);
            UiJobs.runLater(
                () -> {
                  onDone.run();
                  MessageDialog.open(
                      merged.rejections().isEmpty()
                          ? MessageDialog.INFORMATION
                          : MessageDialog.WARNING,
                      shell,
                      "Merge Records",
                      "Attempts added: %s. Already present: %s.%s"
                          .formatted(
                              merged.added(), merged.known(), listRejections(merged.rejections())),
                      SWT.NONE);
                });
          });
    }
  }

  private static String listRejections(List<String> rejections) {
    var text =
        rejections.stream()
            .limit(MAX_LISTED_REJECTIONS)
            .map(line -> "\n\n" + line)
            .collect(Collectors.joining());
    return rejections.size() > MAX_LISTED_REJECTIONS
        ? text + "\n\nAnd " + (rejections.size() - MAX_LISTED_REJECTIONS) + " more."
        : text;
  }

  private FileDialog racesFileDialog(String title, int style) {
    var dialog = new FileDialog(shell, style);
    dialog.setText(title);
    dialog.setFilterExtensions(new String[] {"*" + RaceFile.EXTENSION, "*"});
    return dialog;
  }
}
