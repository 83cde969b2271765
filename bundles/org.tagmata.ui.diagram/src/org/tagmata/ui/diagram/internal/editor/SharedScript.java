package org.tagmata.ui.diagram.internal.editor;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.EditRefusedException;
import org.tagmata.diagram.edit.ScriptRevision;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.ui.editor.documents.TextEditors;
import org.tagmata.ui.editor.documents.WorkbenchScripts;
import org.tagmata.ui.jobs.LatestOnlyJob;

/**
 * The document that the editor's three pages share, with its latest draft. It parses the text in
 * the background after each change, and writes the diagrams' edits into it. Use it only on the UI
 * thread.
 */
final class SharedScript implements IDocumentListener {
  private static final int READ_DELAY_MILLIS = 30;

  /**
   * Changes with the same undo key that follow each other within this time are undone in one step.
   */
  private static final int UNDO_MERGE_MILLIS = 700;

  private final ITextEditor editor;
  private final Display display = Display.getCurrent();
  private final LatestOnlyJob reader = new LatestOnlyJob("Read the creature");
  private final Runnable read = this::read;
  private final Runnable endUndoStepTask = this::endUndoStep;
  private IDocument document;
  private @Nullable CreatureDraft draft;
  private @Nullable Consumer<CreatureDraft> watcher;
  private String openUndoKey = "";
  private boolean writing;

  SharedScript(ITextEditor editor) {
    this.editor = editor;
    document = TextEditors.document(editor);
    document.addDocumentListener(this);
  }

  /**
   * Passes each new draft to a page, starting with the current one. While the page is null, nothing
   * is parsed.
   */
  void watch(@Nullable Consumer<CreatureDraft> page) {
    watcher = page;
    read();
  }

  /**
   * Parses the script again although its text is the same, because the file was renamed or the
   * experiments beside it may have changed.
   */
  void reload() {
    document.removeDocumentListener(this);
    document = TextEditors.document(editor);
    document.addDocumentListener(this);
    draft = null;
    read();
  }

  void dispose() {
    endUndoStep();
    display.timerExec(-1, read);
    reader.cancel();
    document.removeDocumentListener(this);
  }

  /** Returns the draft of the current text, if that text has been parsed already. */
  Optional<CreatureDraft> currentDraft() {
    return Optional.ofNullable(draft)
        .filter(each -> !writing && each.text().equals(document.get()));
  }

  /** Returns the draft of the current text, and parses it now if necessary. */
  CreatureDraft draft() {
    var current =
        currentDraft()
            .orElseGet(
                () ->
                    new CreatureDraft(
                        WorkbenchScripts.loader(),
                        WorkbenchScripts.path(document),
                        document.get()));
    draft = current;
    return current;
  }

  /**
   * Writes a revision into the document as one undo step.
   *
   * @param undoKey if not empty, joins the revision to the last step if that had the same key and
   *     was made just before, as when a slider is dragged
   * @throws EditRefusedException if the file is read-only
   */
  void write(ScriptRevision revision, String undoKey) {
    if (revision.steps().isEmpty()) {
      return;
    }
    if (editor instanceof ITextEditorExtension2 guarded && !guarded.validateEditorInputState()) {
      throw new EditRefusedException("The file is read-only.");
    }
    if (undoKey.isEmpty() || !undoKey.equals(openUndoKey)) {
      endUndoStep();
      editor.getAdapter(IRewriteTarget.class).beginCompoundChange();
    }
    openUndoKey = undoKey.isEmpty() ? "once" : undoKey;
    writing = true;
    try {
      revision.steps().forEach(step -> TextEditors.replace(step, editor));
    } finally {
      writing = false;
      if (undoKey.isEmpty()) {
        endUndoStep();
      } else {
        display.timerExec(UNDO_MERGE_MILLIS, endUndoStepTask);
      }
    }
    reader.cancel();
    draft = revision.draft();
    revision
        .otherFileEdits()
        .forEach(
            (file, edits) ->
                TextEditors.open(file, false).ifPresent(other -> TextEditors.apply(edits, other)));
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    if (!writing) {
      display.timerExec(READ_DELAY_MILLIS, read);
    }
  }

  /** Closes the undo step that changes are being joined to. */
  void endUndoStep() {
    display.timerExec(-1, endUndoStepTask);
    if (!openUndoKey.isEmpty()) {
      openUndoKey = "";
      editor.getAdapter(IRewriteTarget.class).endCompoundChange();
    }
  }

  private void read() {
    var page = watcher;
    reader.cancel();
    if (page != null && currentDraft().isPresent()) {
      page.accept(draft());
    } else if (page != null) {
      var scripts = WorkbenchScripts.loader();
      var file = WorkbenchScripts.path(document);
      String text = document.get();
      reader.run(
          turn -> {
            var next = new CreatureDraft(scripts, file, text);
            next.brain();
            turn.publish(
                () -> {
                  if (text.equals(document.get())) {
                    draft = next;
                    page.accept(next);
                  }
                });
          });
    }
  }
}
