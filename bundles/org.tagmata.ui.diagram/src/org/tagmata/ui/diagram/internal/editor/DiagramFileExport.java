package org.tagmata.ui.diagram.internal.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.tagmata.diagram.edit.DiagramOperations;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.paint.DiagramColours;
import org.tagmata.diagram.paint.DiagramExport;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.runs.files.OutputFiles;

/** The Export command of a diagram page, which writes the diagram as an SVG or a PNG file. */
public record DiagramFileExport(DiagramPage page) {
  /** Asks the user for a file, a format and light or dark colours, and writes the diagram. */
  void chooseFile() {
    var file = page.draft().map(CreatureDraft::file).orElse(Path.of("creature")).toAbsolutePath();
    var dialog = new FileDialog(page.canvas().getShell(), SWT.SAVE);
    dialog.setText("Export the Diagram");
    dialog.setFilterNames("SVG", "PNG", "SVG, dark", "PNG, dark");
    dialog.setFilterExtensions("*.svg", "*.png", "*.svg", "*.png");
    dialog.setFilterPath(String.valueOf(file.getParent()));
    dialog.setFileName(
        ScriptFile.stem(file)
            + (page.operations() == DiagramOperations.BRAIN ? "-brain" : "-body")
            + ".svg");
    dialog.setOverwrite(true);
    String chosen = dialog.open();
    if (chosen != null) {
      int filter = Math.max(0, dialog.getFilterIndex());
      boolean hasExtension = chosen.toLowerCase(Locale.ROOT).matches(".*\\.(svg|png)");
      write(
          Path.of(hasExtension ? chosen : chosen + (filter % 2 == 0 ? ".svg" : ".png")),
          filter < 2 ? DiagramColours.LIGHT : DiagramColours.DARK);
    }
  }

  /**
   * Writes the diagram as it is folded now, in the format that the file's extension names. The work
   * is done in the background, and the canvas reports when it has ended.
   */
  public void write(Path file, DiagramColours colours) {
    var export = new DiagramExport(page.geometry(), colours);
    var display = page.getDisplay();
    Job.create(
            "Export " + file.getFileName(),
            monitor -> {
              try {
                var kept =
                    OutputFiles.write(file, draft -> Files.write(draft, export.bytesFor(file)));
                Arrays.stream(
                        ResourcesPlugin.getWorkspace()
                            .getRoot()
                            .findFilesForLocationURI(file.toUri()))
                    .forEach(DiagramFileExport::refresh);
                String note =
                    kept.map(copy -> "; the earlier file is kept as " + copy.getFileName())
                        .orElse("");
                display.asyncExec(() -> showMessage("Wrote " + file + note));
                return Status.OK_STATUS;
              } catch (IOException e) {
                return Status.error("Cannot write " + file + ": " + e.getMessage(), e);
              }
            })
        .schedule();
  }

  private void showMessage(String message) {
    if (!page.canvas().isDisposed()) {
      page.canvas().showMessage(message);
    }
  }

  private static void refresh(IFile file) {
    try {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    } catch (CoreException e) {
      ILog.of(DiagramFileExport.class).log(e.getStatus());
    }
  }
}
