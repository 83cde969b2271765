package org.tagmata.ui.editor.internal.problems;

import org.eclipse.ui.IStartup;

/**
 * Starts {@link ValidationJob} with the workbench, so that scripts are checked before any editor opens.
 */
public final class Startup implements IStartup {
  @Override
  public void earlyStartup() {
    Checker.start();
  }
}
