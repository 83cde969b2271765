package org.tagmata.ui.internal.shell;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** Takes the workspace and runs the workbench in it. */
public final class Application implements IApplication {
  @Override
  public Object start(IApplicationContext context) {
    Display.setAppName("Tagmata");
    var display = PlatformUI.createDisplay();
    try {
      var refusal = takeWorkspace();
      if (refusal != null) {
        System.err.println("tagmata: " + refusal);
        MessageDialog.openError(null, "Tagmata", refusal);
        return 1;
      }
      int code = PlatformUI.createAndRunWorkbench(display, new Lifecycle());
      return code == PlatformUI.RETURN_RESTART ? EXIT_RESTART : EXIT_OK;
    } finally {
      display.dispose();
    }
  }

  @Override
  public void stop() {
    if (PlatformUI.isWorkbenchRunning()) {
      var workbench = PlatformUI.getWorkbench();
      workbench.getDisplay().syncExec(workbench::close);
    }
  }

  /** Locks the workspace, or says why that cannot be done. */
  private static @Nullable String takeWorkspace() {
    var location = Platform.getInstanceLocation();
    var mend = "set TAGMATA_WORKSPACE to another folder.";
    if (location == null) {
      return "The workbench needs a workspace: " + mend;
    }
    try {
      if (!location.isSet()) {
        location.set(Path.of(System.getProperty("user.home"), "Tagmata").toUri().toURL(), false);
      }
      return location.lock()
          ? null
          : "Another Tagmata has the workspace %s open. Use File > Open there, or %s"
              .formatted(location.getURL().getPath(), mend);
    } catch (IOException e) {
      return "The workspace %s cannot be written: %s".formatted(location.getURL().getPath(), mend);
    }
  }
}
