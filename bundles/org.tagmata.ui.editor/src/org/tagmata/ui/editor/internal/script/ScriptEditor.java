package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.action.Action;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.ide.Lines;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Tokens;
import org.tagmata.ui.editor.internal.problems.Checker;
import org.tagmata.ui.editor.internal.problems.Editors;

/**
 * The text editor for scripts: Eclipse's Generic Editor with an outline and the Format, Toggle Comment and Rename commands. {@code plugin.xml} adds its other features.
 */
@SuppressWarnings("restriction") // The Generic Editor has no public class.
public class ScriptEditor extends ExtensionBasedTextEditor {
  public static final String ID = "org.tagmata.ui.editor.script";

  private static final String PREFIX = "org.tagmata.ui.editor.";

  private @Nullable OutlinePage outline;

  @Override
  protected void initializeEditor() {
    super.initializeEditor();
    setEditorContextMenuId("#TagmataScriptContext");
  }

  @Override
  protected void initializeKeyBindingScopes() {
    setKeyBindingScopes(new String[] {PREFIX + "editing"});
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    Checker.start();
  }

  @Override
  protected void createActions() {
    super.createActions();
    command("format", this::format);
    command("toggleComment", this::toggleComment);
    command("rename", () -> new Rename(this).run());
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    if (type == IContentOutlinePage.class) {
      if (outline == null || outline.isDisposed()) {
        outline = new OutlinePage(this);
      }
      return type.cast(outline);
    }
    return super.getAdapter(type);
  }

  @Override
  protected void handleCursorPositionChanged() {
    super.handleCursorPositionChanged();
    if (outline != null) {
      outline.followSoon();
    }
  }

  Span selection() {
    var range = getSourceViewer().getSelectedRange();
    return new Span(range.x, range.x + range.y);
  }

  /**
   * Shows in the status line why a command did nothing.
   */
  void decline(String reason) {
    setStatusLineErrorMessage(reason);
  }

  private void format() {
    var syntax = Syntax.parse(Editors.document(this).get());
    var error = syntax.error();
    if (error == null) {
      Editors.apply(Edit.formatting(syntax), this);
    } else {
      decline(
          "Not formatted: line "
              + syntax.tokens().line(error.span().offset())
              + ": "
              + error.message());
    }
  }

  private void toggleComment() {
    var tokens = new Tokens(Editors.document(this).get());
    Editors.apply(Lines.of(tokens, selection()).toggleComment(tokens), this);
  }

  private void command(String name, Runnable work) {
    var action =
        new Action() {
          @Override
          public void run() {
            work.run();
          }
        };
    action.setActionDefinitionId(PREFIX + name);
    setAction(PREFIX + name, action);
  }
}
