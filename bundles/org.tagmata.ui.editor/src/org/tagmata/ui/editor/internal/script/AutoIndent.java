package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.tagmata.dsl.internal.ide.Indents;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * Indents lines in the editor as keys are typed, by applying the edits of {@link AutoIndenter}.
 */
public final class AutoIndent implements IAutoEditStrategy {
  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    String typed = command.text;
    if (typed == null || !Indents.concerns(typed)) {
      return;
    }
    var selection = new Span(command.offset, command.offset + command.length);
    Indents.afterTyping(document.get(), selection, typed)
        .ifPresent(
            result -> {
              command.offset = result.edit().span().offset();
              command.length = result.edit().span().length();
              command.text = result.edit().text();
              if (result.caret() < command.text.length()) {
                command.shiftsCaret = false;
                command.caretOffset = command.offset + result.caret();
              }
            });
  }
}
