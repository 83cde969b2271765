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

/**
 * Opens the file that {@code tagmata FILE} names. Only one workbench can use a workspace, so a second process writes the file's name into the workspace, where the running workbench polls for it.
 */
public final class OpenRequests {
  private static final int POLL_MILLISECONDS = 500;

  private OpenRequests() {}

  /**
   * Returns the file that this process was started with, or null if there is none.
   */
  static @Nullable String own() {
    return System.getProperty("tagmata.open");
  }

  /**
   * Leaves a request to open a file for the workbench that has locked the workspace.
   */
  public static void leave(String file) throws IOException {
    var aside = Files.createTempFile(request().getParent(), "open", null);
    Files.move(Files.writeString(aside, file), request(), StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Opens the file that this process was started with, or else the welcome page if no editor is open. It then polls for requests from later processes.
   */
  static void serve(IWorkbenchWindow window) {
    var page = window.getActivePage();
    var own = own();
    if (own != null) {
      open(page, own);
    } else if (page.getEditorReferences().length == 0) {
      Projects.attempt(monitor -> WelcomePage.open(page));
    }
    poll(window);
  }

  private static void poll(IWorkbenchWindow window) {
    var shell = window.getShell();
    if (shell == null || shell.isDisposed()) {
      return;
    }
    try {
      if (Files.exists(request())) {
        var file = Files.readString(request());
        Files.delete(request());
        shell.forceActive();
        open(window.getActivePage(), file);
      }
      shell.getDisplay().timerExec(POLL_MILLISECONDS, () -> poll(window));
    } catch (IOException e) {
      ILog.of(OpenRequests.class).error("Files from later starts will not be opened.", e);
    }
  }

  private static void open(IWorkbenchPage page, String file) {
    Projects.attempt(monitor -> Projects.show(page, Projects.reach(Path.of(file))));
  }

  private static Path request() {
    return Platform.getLocation().toPath().resolve(".metadata").resolve("open.request");
  }
}
