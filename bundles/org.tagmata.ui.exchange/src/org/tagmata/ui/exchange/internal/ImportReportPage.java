package org.tagmata.ui.exchange.internal;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.exchange.ImportedScripts;
import org.tagmata.exchange.RobotImporter;
import org.tagmata.model.value.Numbers;

/**
 * The second page of the import wizard. It reads the model, and shows what creature it becomes and
 * what is lost on the way.
 */
final class ImportReportPage extends WizardPage {
  private final Supplier<Path> model;
  private @Nullable Text text;
  private @Nullable ImportedScripts imported;

  ImportReportPage(Supplier<Path> model) {
    super("Report", "What the Model Becomes", null);
    this.model = model;
    setPageComplete(false);
  }

  /** Returns a message with a capital first letter and a full stop. */
  static String asSentence(String message) {
    return message.substring(0, 1).toUpperCase(Locale.ROOT)
        + message.substring(1)
        + (message.endsWith(".") ? "" : ".");
  }

  /** Returns the imported scripts, or nothing if this page is not shown or the import failed. */
  Optional<ImportedScripts> imported() {
    return Optional.ofNullable(imported);
  }

  @Override
  public void createControl(Composite parent) {
    var page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(12, 12).applyTo(page);
    text = new Text(page, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(620, 240).applyTo(text);
    setControl(page);
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    imported = null;
    if (visible) {
      read(model.get());
    }
    setPageComplete(imported != null);
  }

  private void read(Path file) {
    var results = new ArrayList<RobotImporter.Result>();
    setErrorMessage(null);
    try {
      getContainer()
          .run(
              true,
              false,
              monitor -> {
                monitor.beginTask("Reading " + file.getFileName(), IProgressMonitor.UNKNOWN);
                results.add(RobotImporter.read(file, Catalog.installed()));
              });
      show(results.get(0));
    } catch (InvocationTargetException | InterruptedException e) {
      setErrorMessage(file + " cannot be read: " + e.getCause());
    }
  }

  private void show(RobotImporter.Result result) {
    var lines =
        result.diagnostics().stream()
            .map(
                each ->
                    each.file().getFileName()
                        + (each.line() == 0 ? "" : ", line " + each.line())
                        + ": "
                        + asSentence(each.message()))
            .collect(Collectors.joining("\n\n"));
    Objects.requireNonNull(text)
        .setText(lines.isEmpty() ? "Nothing is approximated or left out." : lines);
    imported = result.scripts();
    if (imported == null) {
      setErrorMessage("The model cannot be imported.");
      return;
    }
    var anatomy = imported.anatomy();
    setDescription(
        "%s%s: %s kg, %s segments, %s degrees of freedom, %s actuators.%s"
            .formatted(
                anatomy.name(),
                anatomy.planar() ? " (planar)" : "",
                Numbers.format(anatomy.mass(), 4),
                anatomy.parts().size(),
                anatomy.axes().size(),
                anatomy.actuators().size(),
                imported.experiment() == null
                    ? ""
                    : "\nFinish writes it with an experiment. Run that to evolve its gait."));
  }
}
