package org.tagmata.ui.plugins.internal;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.tagmata.core.internal.catalog.Watchdog;
import org.tagmata.core.internal.plugins.Installation;

/**
 * Runs when the workbench starts. It keeps the loaded plug-ins in step with those on the disk, and reports plug-ins that are faulty or stall.
 */
public final class Startup implements IStartup {
  @Override
  public void earlyStartup() {
    Watchdog.onStall(
        message ->
            Notices.problem(
                "A plug-in does not answer",
                message + ". Save your work, and restart the workbench to end that call."));
    Installation.current().catalog().faults().forEach(ILog.get()::warn);
    var refresh =
        Job.createSystem("Looking for plug-ins", (ICoreRunnable) monitor -> Installation.refresh());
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
