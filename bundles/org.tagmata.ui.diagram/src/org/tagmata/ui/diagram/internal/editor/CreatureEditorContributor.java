package org.tagmata.ui.diagram.internal.editor;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.TextEditorActionContributor;
import org.eclipse.ui.part.EditorActionBarContributor;

/**
 * Connects the Edit menu to the actions of the text editor or of a diagram, whichever page of a
 * {@link CreatureEditor} is showing.
 */
public final class CreatureEditorContributor extends EditorActionBarContributor {
  private final TextEditorActionContributor textContributor = new TextEditorActionContributor();
  private final Set<String> registeredIds = new HashSet<>();

  @Override
  public void init(IActionBars bars, IWorkbenchPage page) {
    super.init(bars, page);
    textContributor.init(bars, page);
  }

  @Override
  public void setActiveEditor(IEditorPart part) {
    if (part instanceof CreatureEditor editor) {
      updateActions(editor);
    }
  }

  @Override
  public void dispose() {
    textContributor.dispose();
    super.dispose();
  }

  TextEditorActionContributor textContributor() {
    return textContributor;
  }

  void updateActions(CreatureEditor editor) {
    var bars = getActionBars();
    registeredIds.forEach(id -> bars.setGlobalActionHandler(id, null));
    textContributor.setActiveEditor(null);
    editor
        .activeDiagramPage()
        .ifPresentOrElse(
            page ->
                page.commands()
                    .editMenuActions()
                    .forEach(
                        (id, action) -> {
                          registeredIds.add(id);
                          bars.setGlobalActionHandler(id, action);
                        }),
            () -> textContributor.setActiveEditor(editor.textEditor()));
    bars.updateActionBars();
  }
}
