package org.tagmata.ui.editor.internal.problems;

import org.eclipse.ui.IStartup;

/** Has closed files checked too, before any editor opens. */
public final class Startup implements IStartup {
  @Override
  public void earlyStartup() {
    Checker.start();
  }
}
