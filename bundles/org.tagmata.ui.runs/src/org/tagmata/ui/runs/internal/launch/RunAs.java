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
import org.tagmata.ui.internal.shell.Projects;

/**
 * The Run As > Evolution command. It launches the experiment's configuration, and creates one if there is none.
 */
public final class RunAs implements ILaunchShortcut {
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

  /**
   * Sets a configuration's experiment, and names the configuration after it.
   */
  static void aim(ILaunchConfigurationWorkingCopy configuration, IResource experiment) {
    configuration.setAttribute(Setting.EXPERIMENT.key(), pathOf(experiment));
    configuration.setMappedResources(new IResource[] {experiment});
    var name = experiment.getFullPath().removeFileExtension().lastSegment();
    configuration.rename(Launches.manager().generateLaunchConfigurationName(name));
  }

  static String pathOf(IResource resource) {
    return resource.getFullPath().makeRelative().toString();
  }

  private static void start(@Nullable Object chosen, String mode) {
    if (Adapters.adapt(chosen, IResource.class) instanceof IFile experiment) {
      Projects.attempt(monitor -> DebugUITools.launch(configuration(experiment), mode));
    }
  }

  private static ILaunchConfiguration configuration(IFile experiment) throws CoreException {
    for (var known : Launches.manager().getLaunchConfigurations(Launches.type())) {
      if (Setting.EXPERIMENT.in(known).equals(pathOf(experiment))) {
        return known;
      }
    }
    var fresh = Launches.type().newInstance(null, "Evolution");
    aim(fresh, experiment);
    return fresh.doSave();
  }
}
