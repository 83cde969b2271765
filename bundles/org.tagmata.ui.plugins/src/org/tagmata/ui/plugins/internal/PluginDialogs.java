package org.tagmata.ui.plugins.internal;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.plugins.install.PluginInstaller;

/** The dialogs that ask and inform the user about plug-ins. They may be opened from any thread. */
final class PluginDialogs {
  private PluginDialogs() {}

  /** Asks whether to install, with a warning about trust, and blocks until the user answers. */
  static boolean confirmInstall(String description) {
    return display()
            .syncCall(
                () ->
                    MessageDialog.open(
                        MessageDialog.WARNING,
                        shell(),
                        "Install Plug-ins",
                        "Install " + description + "?\n\n" + PluginInstaller.WARNING,
                        SWT.NONE,
                        "&Install",
                        IDialogConstants.CANCEL_LABEL))
        == 0;
  }

  static void showInstalled(List<ExternalPlugin> plugins) {
    var lines =
        plugins.stream()
            .map(each -> each.identity() + " adds " + each.describeWords() + ".")
            .collect(Collectors.joining("\n"));
    var text =
        plugins.isEmpty() ? "That is installed already." : lines + "\n\nScripts can use it now.";
    display().asyncExec(() -> MessageDialog.openInformation(shell(), "Installed", text));
  }

  /**
   * Shows an error without blocking. The message is shared with the command line, where it starts
   * in lower case.
   */
  static void showError(String title, String message) {
    var text = message.replaceFirst("^the ", "The ").replaceFirst("^nothing ", "Nothing ");
    display().asyncExec(() -> MessageDialog.openError(shell(), title, text));
  }

  private static Display display() {
    return PlatformUI.getWorkbench().getDisplay();
  }

  private static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }
}
