package org.tagmata.ui.runs.tracking;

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

/** The ids of the evolution views, and the workbench services that they share. */
public final class RunsUi {
  public static final String RUNS_VIEW = "org.tagmata.ui.runs.runs";
  public static final String FITNESS_VIEW = "org.tagmata.ui.runs.fitness";
  public static final String POPULATION_VIEW = "org.tagmata.ui.runs.population";

  private RunsUi() {}

  /** Work that reads or writes files. */
  public interface FileWork {
    void run() throws IOException, CoreException;
  }

  /** Runs work on the UI thread, unless the workbench has closed by then. */
  public static void runLater(Runnable work) {
    if (PlatformUI.isWorkbenchRunning()) {
      var workbench = PlatformUI.getWorkbench();
      if (!workbench.getDisplay().isDisposed()) {
        workbench
            .getDisplay()
            .asyncExec(
                () -> {
                  if (!workbench.isClosing()) {
                    work.run();
                  }
                });
      }
    }
  }

  /** Runs work that the user asked for on another thread, and shows an error dialog if it fails. */
  public static void runInBackground(String name, FileWork work) {
    Job.createSystem(
            name,
            (ICoreRunnable)
                monitor -> {
                  try {
                    work.run();
                  } catch (IOException | CoreException e) {
                    runLater(() -> showError(name, e));
                  }
                })
        .schedule();
  }

  public static IWorkbenchPage activePage() {
    var workbench = PlatformUI.getWorkbench();
    var window = workbench.getActiveWorkbenchWindow();
    return (window == null ? workbench.getWorkbenchWindows()[0] : window).getActivePage();
  }

  /** Makes a view visible without giving it the focus. */
  public static void revealView(String view) {
    try {
      activePage().bringToTop(activePage().showView(view, null, IWorkbenchPage.VIEW_VISIBLE));
    } catch (PartInitException e) {
      ILog.of(RunsUi.class).log(e.getStatus());
    }
  }

  /**
   * Returns an action for a tool bar or a menu, with an icon from this bundle's {@code icons}
   * folder.
   */
  public static Action action(String label, String icon, Runnable work) {
    var action =
        new Action(label, icon(icon)) {
          @Override
          public void run() {
            work.run();
          }
        };
    action.setToolTipText(Action.removeMnemonics(label));
    return action;
  }

  /** Returns an action that the user switches on and off. */
  public static Action toggle(String label, String icon, Runnable work) {
    var action = action(label, icon, work);
    // Setting the checked state gives the action the style of a check box.
    action.setChecked(false);
    return action;
  }

  public static ImageDescriptor icon(String name) {
    return ResourceLocator.imageDescriptorFromBundle(RunsUi.class, "icons/" + name + ".svg")
        .orElseThrow();
  }

  /** Formats a score or a measure to four digits, or as a dash if it is not finite. */
  public static String formatScore(double value) {
    return Double.isFinite(value) ? Numbers.format(value, 4) : "–";
  }

  /** Formats a count with commas between the thousands. */
  public static String formatCount(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  private static void showError(String name, Exception cause) {
    // The message of a file system exception may be only the path.
    var reason =
        cause instanceof FileSystemException fault && fault.getReason() == null
            ? fault.getFile() + " cannot be changed; check its permissions and its folder's."
            : String.valueOf(cause.getMessage());
    ErrorDialog.openError(null, name, null, Status.error(reason));
  }
}
