package org.tagmata.ui.exchange.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/**
 * File > Import and File > Export. Eclipse's own commands would replace those labels by the names
 * of the wizards.
 */
public final class OpenWizard extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    IWorkbenchWizard wizard =
        event.getCommand().getId().endsWith(".import") ? new ImportWizard() : new ExportWizard();
    wizard.init(PlatformUI.getWorkbench(), HandlerUtil.getCurrentStructuredSelection(event));
    new WizardDialog(HandlerUtil.getActiveShell(event), wizard).open();
    return null;
  }
}
