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
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.ui.widgets.FormWizardPage;
import org.tagmata.ui.widgets.WorkbenchViews;
import org.tagmata.ui.workspace.WorkspaceProjects;
import org.tagmata.ui.workspace.WorkspaceScripts;

/**
 * The wizard behind File &gt; Import, which turns an MJCF or URDF model into a creature and an
 * experiment. It never overwrites a file.
 */
public final class RobotImportWizard extends Wizard implements IImportWizard {
  private String modelPath = "";
  private IContainer folder = ResourcesPlugin.getWorkspace().getRoot();
  private final ImportReportPage reportPage = new ImportReportPage(() -> Path.of(modelPath));

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    var folders = WorkspaceScripts.candidateFolders(selection);
    var context = WorkspaceScripts.currentResource(selection);
    folder = folders.get(0);
    setWindowTitle("Import");
    setNeedsProgressMonitor(true);
    addPage(
        new FormWizardPage(
            "Import a Model",
            "Makes a creature of an MJCF or URDF file, and an experiment in which it learns to walk.",
            form -> {
              var field =
                  form.addFileField(
                      "&Model:", SWT.OPEN, () -> "*.xml;*.mjcf;*.urdf", text -> modelPath = text);
              form.addChoice(
                  "F&older:", folders, folder, WorkspaceScripts::label, each -> folder = each);
              if (context instanceof IFile
                  && context.getName().matches("(?i).*\\.(xml|mjcf|urdf)")) {
                field.setText(context.getLocation().toOSString());
              }
            },
            () ->
                new File(modelPath).isFile()
                    ? null
                    : modelPath.isEmpty() ? "" : "There is no file " + modelPath + "."));
    addPage(reportPage);
  }

  @Override
  public boolean performFinish() {
    var imported = reportPage.imported().orElseThrow();
    var page = WorkbenchViews.activePage();
    var preferredStem = ScriptFile.stem(Path.of(modelPath));
    var stem = preferredStem;
    for (int number = 2;
        isTaken(stem + ScriptFile.CREATURE) || isTaken(stem + ScriptFile.EXPERIMENT);
        number++) {
      stem = preferredStem + "-" + number;
    }
    var creature = file(stem + ScriptFile.CREATURE);
    var experiment = file(stem + ScriptFile.EXPERIMENT);
    return WorkspaceProjects.runReportingErrors(
        monitor -> {
          WorkspaceProjects.reveal(page, WorkspaceScripts.write(creature, imported.creature()));
          var script = imported.experiment();
          if (script != null) {
            WorkspaceProjects.reveal(
                page, WorkspaceScripts.write(experiment, script.apply(creature.getName())));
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
