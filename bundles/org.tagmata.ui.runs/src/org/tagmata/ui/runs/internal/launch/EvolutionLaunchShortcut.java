package org.tagmata.ui.runs.internal.launch;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;
import org.tagmata.ui.runs.launch.LaunchSetting;
import org.tagmata.ui.workspace.WorkspaceProjects;
import org.tagmata.ui.workspace.WorkspaceScripts;

/**
 * The Run As > Evolution command. It launches the experiment's configuration, and creates one if
 * there is none.
 */
public final class EvolutionLaunchShortcut implements ILaunchShortcut {
  @Override
  public void launch(ISelection selection, String mode) {
    if (selection instanceof IStructuredSelection chosen) {
      start(chosen.getFirstElement(), mode);
    }
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    start(editor.getEditorInput(), mode);
  }

  /** Sets a configuration's experiment, and names the configuration after it. */
  static void setExperiment(ILaunchConfigurationWorkingCopy configuration, IResource experiment) {
    configuration.setAttribute(LaunchSetting.EXPERIMENT.key(), WorkspaceScripts.label(experiment));
    configuration.setMappedResources(new IResource[] {experiment});
    var name = experiment.getFullPath().removeFileExtension().lastSegment();
    configuration.rename(
        EvolutionConfigurations.launchManager().generateLaunchConfigurationName(name));
  }

  private static void start(@Nullable Object chosen, String mode) {
    if (Adapters.adapt(chosen, IResource.class) instanceof IFile experiment) {
      WorkspaceProjects.runReportingErrors(
          monitor -> DebugUITools.launch(findOrCreateConfiguration(experiment), mode));
    }
  }

  private static ILaunchConfiguration findOrCreateConfiguration(IFile experiment)
      throws CoreException {
    for (var existing :
        EvolutionConfigurations.launchManager()
            .getLaunchConfigurations(EvolutionConfigurations.configurationType())) {
      if (LaunchSetting.EXPERIMENT.valueIn(existing).equals(WorkspaceScripts.label(experiment))) {
        return existing;
      }
    }
    var created = EvolutionConfigurations.configurationType().newInstance(null, "Evolution");
    setExperiment(created, experiment);
    return created.doSave();
  }
}
