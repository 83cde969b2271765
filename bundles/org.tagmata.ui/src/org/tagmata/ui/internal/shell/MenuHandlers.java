package org.tagmata.ui.internal.shell;

import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.ui.workspace.WorkspaceProjects;

/** The command handlers of the File and Help menus. */
public final class MenuHandlers {
  private MenuHandlers() {}

  private abstract static class PageHandler extends AbstractHandler {
    abstract void run(IWorkbenchPage page) throws CoreException;

    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
      var page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
      WorkspaceProjects.runReportingErrors(monitor -> run(page));
      return null;
    }
  }

  /** Handles Help > Welcome. */
  public static final class ShowWelcome extends PageHandler {
    @Override
    void run(IWorkbenchPage page) throws CoreException {
      WelcomePage.open(page);
    }
  }

  /** Handles Help > Examples. */
  public static final class OpenExamples extends PageHandler {
    @Override
    void run(IWorkbenchPage page) throws CoreException {
      WelcomeActions.openExamples(page);
    }
  }

  /** Handles File > Open File. */
  public static final class OpenFile extends PageHandler {
    @Override
    void run(IWorkbenchPage page) throws CoreException {
      var dialog = new FileDialog(page.getWorkbenchWindow().getShell(), SWT.OPEN);
      dialog.setText("Open File");
      dialog.setFilterExtensions(new String[] {"*.creature;*.experiment", "*"});
      dialog.setFilterNames(new String[] {"Creatures and experiments", "All files"});
      var chosen = dialog.open();
      if (chosen != null) {
        WorkspaceProjects.reveal(page, WorkspaceProjects.findOrLink(Path.of(chosen)));
      }
    }
  }

  /** Handles File > Open Folder. */
  public static final class OpenFolder extends PageHandler {
    @Override
    void run(IWorkbenchPage page) throws CoreException {
      var dialog = new DirectoryDialog(page.getWorkbenchWindow().getShell());
      dialog.setText("Open Folder");
      var chosen = dialog.open();
      if (chosen != null) {
        WorkspaceProjects.reveal(page, WorkspaceProjects.findOrLink(Path.of(chosen)));
      }
    }
  }
}
