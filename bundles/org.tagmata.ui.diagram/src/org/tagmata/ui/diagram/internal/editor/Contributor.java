package org.tagmata.ui.diagram.internal.editor;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.TextEditorActionContributor;
import org.eclipse.ui.part.EditorActionBarContributor;

/**
 * Connects the Edit menu to the actions of the text editor or of a diagram, whichever page of a {@link CreatureEditor} is showing.
 */
public final class Contributor extends EditorActionBarContributor {
  private final TextEditorActionContributor text = new TextEditorActionContributor();
  private final Set<String> taken = new HashSet<>();

  @Override
  public void init(IActionBars bars, IWorkbenchPage page) {
    super.init(bars, page);
    text.init(bars, page);
  }

  @Override
  public void setActiveEditor(IEditorPart part) {
    if (part instanceof CreatureEditor editor) {
      serve(editor);
    }
  }

  @Override
  public void dispose() {
    text.dispose();
    super.dispose();
  }

  TextEditorActionContributor text() {
    return text;
  }

  void serve(CreatureEditor editor) {
    var bars = getActionBars();
    taken.forEach(id -> bars.setGlobalActionHandler(id, null));
    text.setActiveEditor(null);
    editor
        .page()
        .ifPresentOrElse(
            page ->
                page.commands()
                    .global()
                    .forEach(
                        (id, action) -> {
                          taken.add(id);
                          bars.setGlobalActionHandler(id, action);
                        }),
            () -> text.setActiveEditor(editor.text()));
    bars.updateActionBars();
  }
}
