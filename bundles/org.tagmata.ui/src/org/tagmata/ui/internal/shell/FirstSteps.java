package org.tagmata.ui.internal.shell;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchPage;
import org.tagmata.ui.internal.wizards.NewCreature;

/**
 * The actions behind the buttons of the welcome page.
 */
final class FirstSteps {
  private FirstSteps() {}

  static void openExamples(IWorkbenchPage page) throws CoreException {
    Projects.show(page, Projects.examples().getFile("quadruped/strider.creature"));
  }

  /**
   * Opens the quadruped example and launches it, as Run As > Evolution does.
   */
  static void evolveWalker(IWorkbenchPage page) throws CoreException {
    var experiment = Projects.examples().getFile("quadruped/walk.experiment");
    Projects.show(page, experiment);
    // The bundle that has the launch shortcut depends on this one, so the shortcut is found through
    // the extension registry.
    for (var shortcut :
        Platform.getExtensionRegistry()
            .getConfigurationElementsFor("org.eclipse.debug.ui.launchShortcuts")) {
      if (shortcut.getContributor().getName().equals("org.tagmata.ui.runs")) {
        ((ILaunchShortcut) shortcut.createExecutableExtension("class"))
            .launch(new StructuredSelection(experiment), "run");
        return;
      }
    }
    throw new CoreException(Status.error("The plug-in org.tagmata.ui.runs is not installed."));
  }

  static void newCreature(IWorkbenchPage page) {
    var wizard = new NewCreature();
    wizard.init(page.getWorkbenchWindow().getWorkbench(), StructuredSelection.EMPTY);
    new WizardDialog(page.getWorkbenchWindow().getShell(), wizard).open();
  }
}
