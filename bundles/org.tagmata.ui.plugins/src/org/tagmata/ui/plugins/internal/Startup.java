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

/** Keeps the workbench's plug-ins as they are on the disk, and tells of those that misbehave. */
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
    // Coming back from a terminal or a file manager is when they are likely to have changed.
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
