package org.tagmata.ui.runs.internal.launch;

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
import org.tagmata.runs.internal.store.FolderLock;
import org.tagmata.runs.internal.store.Grid;

/** Starts, resumes and stops the processes that write runs. */
public final class Launches {
  /** The id of the Evolution configuration type. */
  public static final String TYPE = "org.tagmata.ui.runs.evolution";

  /**
   * The attribute that holds the folder to resume. Only unsaved configurations have it.
   */
  static final String RESUME = "org.tagmata.ui.runs.resume";

  static final String QUIET = "org.tagmata.ui.runs.quiet";

  private Launches() {}

  /**
   * Starts a run with these settings, without saving a launch configuration. A quiet run raises no view and has no console.
   */
  public static ILaunch evolve(String name, boolean quiet, Map<Setting, String> settings)
      throws CoreException {
    var configuration = type().newInstance(null, manager().generateLaunchConfigurationName(name));
    configuration.setAttribute(IDebugUIConstants.ATTR_PRIVATE, true);
    configuration.setAttribute(QUIET, quiet);
    configuration.setAttribute(IDebugUIConstants.ATTR_CAPTURE_IN_CONSOLE, !quiet);
    settings.forEach((setting, text) -> configuration.setAttribute(setting.key(), text));
    return configuration.launch(ILaunchManager.RUN_MODE, null);
  }

  /**
   * Resumes a run with as many threads as it was last launched with.
   * @param generations the total number of generations, if the run is to go beyond its plan
   */
  public static void resume(Path folder, OptionalInt generations) throws CoreException {
    var configuration =
        type()
            .newInstance(
                null,
                "Resume "
                    + manager()
                        .generateLaunchConfigurationName(String.valueOf(folder.getFileName())));
    configuration.setAttribute(IDebugUIConstants.ATTR_PRIVATE, true);
    configuration.setAttribute(RESUME, folder.toString());
    configuration.setAttribute(Setting.THREADS.key(), EvolutionDelegate.threadsOf(folder));
    generations.ifPresent(
        count -> configuration.setAttribute(Setting.GENERATIONS.key(), Integer.toString(count)));
    configuration.launch(ILaunchManager.RUN_MODE, null);
  }

  /**
   * Pauses the process that writes a folder, whether or not the workbench launched it.
   */
  public static void stop(Path folder) throws IOException, DebugException {
    for (var process : manager().getProcesses()) {
      if (process instanceof EvolutionProcess ours && ours.writes(folder)) {
        ours.terminate();
        return;
      }
    }
    // If only one run in a folder of runs were paused, the next would start, so the whole folder is
    // asked first.
    var parent = folder.getParent();
    if (parent == null || !Grid.isGrid(parent) || !FolderLock.requestStop(parent)) {
      FolderLock.requestStop(folder);
    }
  }

  static ILaunchManager manager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }

  static ILaunchConfigurationType type() {
    return manager().getLaunchConfigurationType(TYPE);
  }
}
