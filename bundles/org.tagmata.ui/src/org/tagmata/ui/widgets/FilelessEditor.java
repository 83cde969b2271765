package org.tagmata.ui.widgets;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.part.EditorPart;

/**
 * The base of a page that opens in the editor area but edits no file, such as the welcome page. It
 * is never dirty, and has nothing to save.
 */
public abstract class FilelessEditor extends EditorPart {
  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
  }

  @Override
  public final boolean isDirty() {
    return false;
  }

  @Override
  public final boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public final void doSave(IProgressMonitor monitor) {}

  @Override
  public final void doSaveAs() {}
}
