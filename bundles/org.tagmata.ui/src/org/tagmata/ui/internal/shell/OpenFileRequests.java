package org.tagmata.ui.internal.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.jspecify.annotations.Nullable;
import org.tagmata.ui.workspace.WorkspaceProjects;

/**
 * Opens the file that {@code tagmata FILE} names. Only one workbench can use a workspace, so a
 * second process writes the file's name into the workspace, where the running workbench polls for
 * it.
 */
final class OpenFileRequests {
  private static final int POLL_MILLISECONDS = 500;

  private OpenFileRequests() {}

  /** Returns the file that this process was started with, or null if there is none. */
  static @Nullable String requestedFile() {
    return System.getProperty("tagmata.open");
  }

  /** Leaves a request to open a file for the workbench that has locked the workspace. */
  static void forward(String file) throws IOException {
    var draft = Files.createTempFile(requestFile().getParent(), "open", null);
    Files.move(Files.writeString(draft, file), requestFile(), StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Opens the file that this process was started with, or else the welcome page if no editor is
   * open. It then polls for requests from later processes.
   */
  static void startServing(IWorkbenchWindow window) {
    var page = window.getActivePage();
    var file = requestedFile();
    if (file != null) {
      open(page, file);
    } else if (page.getEditorReferences().length == 0) {
      WorkspaceProjects.runReportingErrors(monitor -> WelcomePage.open(page));
    }
    poll(window);
  }

  private static void poll(IWorkbenchWindow window) {
    var shell = window.getShell();
    if (shell == null || shell.isDisposed()) {
      return;
    }
    try {
      if (Files.exists(requestFile())) {
        var file = Files.readString(requestFile());
        Files.delete(requestFile());
        shell.forceActive();
        open(window.getActivePage(), file);
      }
      shell.getDisplay().timerExec(POLL_MILLISECONDS, () -> poll(window));
    } catch (IOException e) {
      ILog.of(OpenFileRequests.class)
          .error("Files named by later 'tagmata FILE' commands will not be opened.", e);
    }
  }

  private static void open(IWorkbenchPage page, String file) {
    WorkspaceProjects.runReportingErrors(
        monitor -> WorkspaceProjects.reveal(page, WorkspaceProjects.findOrLink(Path.of(file))));
  }

  private static Path requestFile() {
    return Platform.getLocation().toPath().resolve(".metadata").resolve("open.request");
  }
}
