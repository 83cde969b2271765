package org.tagmata.ui.runs.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.tagmata.runs.store.FolderLock;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.ui.runs.internal.launch.EvolutionLaunchDelegate;
import org.tagmata.ui.runs.internal.launch.EvolutionProcess;

/** Starts, resumes and stops the processes that write runs. */
public final class EvolutionLaunches {
  /** The id of the Evolution configuration type. */
  public static final String CONFIGURATION_TYPE = "org.tagmata.ui.runs.evolution";

  /** The attribute that holds the folder to resume. Only unsaved configurations have it. */
  public static final String RESUME_ATTRIBUTE = "org.tagmata.ui.runs.resume";

  public static final String QUIET_ATTRIBUTE = "org.tagmata.ui.runs.quiet";

  private EvolutionLaunches() {}

  /**
   * Starts a run with these settings, without saving a launch configuration. A quiet run raises no
   * view and has no console.
   */
  public static ILaunch evolve(String name, boolean quiet, Map<LaunchSetting, String> settings)
      throws CoreException {
    var configuration =
        configurationType()
            .newInstance(null, launchManager().generateLaunchConfigurationName(name));
    configuration.setAttribute(IDebugUIConstants.ATTR_PRIVATE, true);
    configuration.setAttribute(QUIET_ATTRIBUTE, quiet);
    configuration.setAttribute(IDebugUIConstants.ATTR_CAPTURE_IN_CONSOLE, !quiet);
    settings.forEach((setting, text) -> configuration.setAttribute(setting.key(), text));
    return configuration.launch(ILaunchManager.RUN_MODE, null);
  }

  /**
   * Resumes a run with as many threads as it was last launched with.
   *
   * @param generations the total number of generations, if the run is to go beyond its plan
   */
  public static void resume(Path folder, OptionalInt generations) throws CoreException {
    var configuration =
        configurationType()
            .newInstance(
                null,
                "Resume "
                    + launchManager()
                        .generateLaunchConfigurationName(String.valueOf(folder.getFileName())));
    configuration.setAttribute(IDebugUIConstants.ATTR_PRIVATE, true);
    configuration.setAttribute(RESUME_ATTRIBUTE, folder.toString());
    configuration.setAttribute(
        LaunchSetting.THREADS.key(), EvolutionLaunchDelegate.threadsOf(folder));
    generations.ifPresent(
        count ->
            configuration.setAttribute(LaunchSetting.GENERATIONS.key(), Integer.toString(count)));
    configuration.launch(ILaunchManager.RUN_MODE, null);
  }

  /** Pauses the process that writes a folder, whether or not the workbench launched it. */
  public static void stop(Path folder) throws IOException, DebugException {
    for (var process : launchManager().getProcesses()) {
      if (process instanceof EvolutionProcess evolution && evolution.isWriting(folder)) {
        evolution.terminate();
        return;
      }
    }
    // If only one run in a folder of runs were paused, the next would start, so the whole folder is
    // asked first.
    var parent = folder.getParent();
    if (parent == null || !RunGrid.isGrid(parent) || !FolderLock.requestStop(parent)) {
      FolderLock.requestStop(folder);
    }
  }

  public static ILaunchManager launchManager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }

  public static ILaunchConfigurationType configurationType() {
    return launchManager().getLaunchConfigurationType(CONFIGURATION_TYPE);
  }
}
