package org.tagmata.ui.runs.internal.follow;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Locale;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.tagmata.model.value.Numbers;

/**
 * The ids of the evolution views, and the workbench services that they share.
 */
public final class Ui {
  public static final String RUNS = "org.tagmata.ui.runs.runs";
  public static final String FITNESS = "org.tagmata.ui.runs.fitness";
  public static final String POPULATION = "org.tagmata.ui.runs.population";

  private Ui() {}

  /**
   * Work that reads or writes files.
   */
  public interface Work {
    void run() throws IOException, CoreException;
  }

  /**
   * Runs work on the UI thread, unless the workbench has closed by then.
   */
  public static void later(Runnable step) {
    if (PlatformUI.isWorkbenchRunning()) {
      var workbench = PlatformUI.getWorkbench();
      if (!workbench.getDisplay().isDisposed()) {
        workbench
            .getDisplay()
            .asyncExec(
                () -> {
                  if (!workbench.isClosing()) {
                    step.run();
                  }
                });
      }
    }
  }

  /**
   * Runs work that the user asked for on another thread, and shows an error dialog if it fails.
   */
  public static void attempt(String name, Work work) {
    Job.createSystem(
            name,
            (ICoreRunnable)
                monitor -> {
                  try {
                    work.run();
                  } catch (IOException | CoreException e) {
                    later(() -> refuse(name, e));
                  }
                })
        .schedule();
  }

  public static IWorkbenchPage page() {
    var workbench = PlatformUI.getWorkbench();
    var window = workbench.getActiveWorkbenchWindow();
    return (window == null ? workbench.getWorkbenchWindows()[0] : window).getActivePage();
  }

  /**
   * Makes a view visible without giving it the focus.
   */
  public static void reveal(String view) {
    try {
      page().bringToTop(page().showView(view, null, IWorkbenchPage.VIEW_VISIBLE));
    } catch (PartInitException e) {
      ILog.of(Ui.class).log(e.getStatus());
    }
  }

  /**
   * Returns an action for a tool bar or a menu, with an icon from this bundle's {@code icons} folder.
   */
  public static Action action(String label, String icon, Runnable step) {
    var action =
        new Action(label, icon(icon)) {
          @Override
          public void run() {
            step.run();
          }
        };
    action.setToolTipText(Action.removeMnemonics(label));
    return action;
  }

  /**
   * Returns an action that the user switches on and off.
   */
  public static Action toggle(String label, String icon, Runnable step) {
    var action = action(label, icon, step);
    // Setting the checked state gives the action the style of a check box.
    action.setChecked(false);
    return action;
  }

  public static ImageDescriptor icon(String name) {
    return ResourceLocator.imageDescriptorFromBundle(Ui.class, "icons/" + name + ".svg")
        .orElseThrow();
  }

  /**
   * Formats a score or a measure to four digits, or as a dash if it is not finite.
   */
  public static String brief(double value) {
    return Double.isFinite(value) ? Numbers.format(value, 4) : "–";
  }

  /**
   * Formats a count with commas between the thousands.
   */
  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  private static void refuse(String name, Exception cause) {
    // The message of a file system exception may be only the path.
    var reason =
        cause instanceof FileSystemException fault && fault.getReason() == null
            ? fault.getFile() + " cannot be changed; check its permissions and its folder's."
            : String.valueOf(cause.getMessage());
    ErrorDialog.openError(null, name, null, Status.error(reason));
  }
}
