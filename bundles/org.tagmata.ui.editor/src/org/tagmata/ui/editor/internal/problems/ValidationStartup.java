package org.tagmata.ui.editor.internal.problems;

import org.eclipse.ui.IStartup;

/**
 * Starts {@link ValidationJob} with the workbench, so that scripts are checked before any editor
 * opens.
 */
public final class ValidationStartup implements IStartup {
  @Override
  public void earlyStartup() {
    ValidationJob.start();
  }
}
