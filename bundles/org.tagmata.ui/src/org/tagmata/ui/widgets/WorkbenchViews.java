package org.tagmata.ui.widgets;

import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Finds the workbench page that the user works in, and shows views in it. */
public final class WorkbenchViews {
  private WorkbenchViews() {}

  /** Returns the active window's page, or the first window's while no window is active. */
  public static IWorkbenchPage activePage() {
    var workbench = PlatformUI.getWorkbench();
    var window = workbench.getActiveWorkbenchWindow();
    return (window == null ? workbench.getWorkbenchWindows()[0] : window).getActivePage();
  }

  /** Makes a view visible without giving it the focus. */
  public static void reveal(String view) {
    try {
      activePage().bringToTop(activePage().showView(view, null, IWorkbenchPage.VIEW_VISIBLE));
    } catch (PartInitException e) {
      ILog.of(WorkbenchViews.class).log(e.getStatus());
    }
  }
}
