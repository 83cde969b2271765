package org.tagmata.ui.plugins.internal;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.tagmata.loader.PluginInstallation;
import org.tagmata.loader.PluginWatchdog;

/**
 * Runs when the workbench starts. It keeps the loaded plug-ins in step with those on the disk, and
 * reports plug-ins that are faulty or stall.
 */
public final class PluginStartup implements IStartup {
  @Override
  public void earlyStartup() {
    PluginWatchdog.onStall(
        message ->
            PluginDialogs.showError(
                "A plug-in is not responding",
                message + ". Save your work, and restart the workbench to end that call."));
    PluginInstallation.current().catalog().faults().forEach(ILog.get()::warn);
    var refresh =
        Job.createSystem(
            "Looking for plug-ins", (ICoreRunnable) monitor -> PluginInstallation.refresh());
    // Plug-ins are most likely to have changed when the user comes back from a terminal or a file
    // manager.
    var display = PlatformUI.getWorkbench().getDisplay();
    display.asyncExec(
        () ->
            display.addFilter(
                SWT.Activate,
                event -> {
                  if (event.widget instanceof Shell) {
                    refresh.schedule();
                  }
                }));
  }
}
