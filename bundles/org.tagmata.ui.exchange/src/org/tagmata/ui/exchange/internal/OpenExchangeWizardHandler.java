package org.tagmata.ui.exchange.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/**
 * Handles the commands File &gt; Import and File &gt; Export by opening their wizards. Eclipse's
 * own commands are not used, because they would replace those menu labels by the names of the
 * wizards.
 */
public final class OpenExchangeWizardHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    IWorkbenchWizard wizard =
        event.getCommand().getId().endsWith(".import")
            ? new RobotImportWizard()
            : new CreatureExportWizard();
    wizard.init(PlatformUI.getWorkbench(), HandlerUtil.getCurrentStructuredSelection(event));
    new WizardDialog(HandlerUtil.getActiveShell(event), wizard).open();
    return null;
  }
}
