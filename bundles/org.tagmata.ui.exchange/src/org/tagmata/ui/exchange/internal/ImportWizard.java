package org.tagmata.ui.exchange.internal;

import java.io.File;
import java.nio.file.Path;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.exchange.internal.Imported;
import org.tagmata.ui.internal.shell.Projects;
import org.tagmata.ui.internal.wizards.Form;
import org.tagmata.ui.internal.wizards.NewScripts;

/**
 * The wizard behind File &gt; Import, which turns an MJCF or URDF model into a creature and an experiment. It never overwrites a file.
 */
public final class ImportWizard extends Wizard implements IImportWizard {
  private String model = "";
  private IContainer folder = ResourcesPlugin.getWorkspace().getRoot();
  private final ImportReport report = new ImportReport(() -> Path.of(model));

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    var folders = NewScripts.folders(workbench, selection);
    var context = NewScripts.context(workbench, selection);
    folder = folders.get(0);
    setWindowTitle("Import");
    setNeedsProgressMonitor(true);
    addPage(
        new Form(
            "Import a Model",
            "Makes a creature of an MJCF or URDF file, and an experiment in which it learns to walk.",
            form -> {
              var field =
                  form.file("&Model:", SWT.OPEN, () -> "*.xml;*.mjcf;*.urdf", text -> model = text);
              form.choice("F&older:", folders, folder, NewScripts::label, each -> folder = each);
              if (context instanceof IFile
                  && context.getName().matches("(?i).*\\.(xml|mjcf|urdf)")) {
                field.setText(context.getLocation().toOSString());
              }
            },
            () ->
                new File(model).isFile()
                    ? null
                    : model.isEmpty() ? "" : "There is no file " + model + "."));
    addPage(report);
  }

  @Override
  public boolean performFinish() {
    var imported = report.imported().orElseThrow();
    var page = NewScripts.page(PlatformUI.getWorkbench());
    var wish = Imported.stem(Path.of(model));
    var stem = wish;
    for (int number = 2;
        isTaken(stem + ScriptFile.CREATURE) || isTaken(stem + ScriptFile.EXPERIMENT);
        number++) {
      stem = wish + "-" + number;
    }
    var creature = file(stem + ScriptFile.CREATURE);
    var experiment = file(stem + ScriptFile.EXPERIMENT);
    return Projects.attempt(
        monitor -> {
          Projects.show(page, NewScripts.write(creature, imported.creature()));
          var script = imported.experiment();
          if (script != null) {
            Projects.show(page, NewScripts.write(experiment, script.apply(creature.getName())));
          }
        });
  }

  private IFile file(String name) {
    return folder.getFile(IPath.fromOSString(name));
  }

  private boolean isTaken(String name) {
    var location = file(name).getLocation();
    return file(name).exists() || (location != null && location.toFile().exists());
  }
}
