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
import org.tagmata.diagram.internal.edit.Refusal;
import org.tagmata.diagram.internal.edit.Revision;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.ui.editor.internal.problems.Buffers;
import org.tagmata.ui.editor.internal.problems.Editors;
import org.tagmata.ui.internal.replay.Latest;

/**
 * The document that the editor's three pages share, with its latest draft. It parses the text in the background after each change, and writes the diagrams' edits into it. Use it only on the UI thread.
 */
final class SharedScript implements IDocumentListener {
  private static final int PAUSE_MILLIS = 30;

  /**
   * Changes with the same undo key that follow each other within this time are undone in one step.
   */
  private static final int RUN_MILLIS = 700;

  private final ITextEditor editor;
  private final Display display = Display.getCurrent();
  private final Latest reader = new Latest("Read the creature");
  private final Runnable read = this::read;
  private final Runnable endRun = this::endRun;
  private IDocument document;
  private @Nullable Draft draft;
  private @Nullable Consumer<Draft> watcher;
  private String run = "";
  private boolean writing;

  SharedScript(ITextEditor editor) {
    this.editor = editor;
    document = Editors.document(editor);
    document.addDocumentListener(this);
  }

  /**
   * Passes each new draft to a page, starting with the current one. While the page is null, nothing is parsed.
   */
  void watch(@Nullable Consumer<Draft> page) {
    watcher = page;
    read();
  }

  /**
   * Parses the script again although its text is the same, because the file was renamed or the experiments beside it may have changed.
   */
  void forget() {
    document.removeDocumentListener(this);
    document = Editors.document(editor);
    document.addDocumentListener(this);
    draft = null;
    read();
  }

  void dispose() {
    endRun();
    display.timerExec(-1, read);
    reader.cancel();
    document.removeDocumentListener(this);
  }

  /**
   * Returns the draft of the current text, if that text has been parsed already.
   */
  Optional<Draft> ready() {
    return Optional.ofNullable(draft)
        .filter(each -> !writing && each.text().equals(document.get()));
  }

  /**
   * Returns the draft of the current text, and parses it now if necessary.
   */
  Draft draft() {
    var now =
        ready()
            .orElseGet(() -> new Draft(Buffers.scripts(), Buffers.path(document), document.get()));
    draft = now;
    return now;
  }

  /**
   * Writes a revision into the document as one undo step.
   * @param undoKey if not empty, joins the revision to the last step if that had the same key and was made just before, as when a slider is dragged
   * @throws EditRefusedException if the file is read-only
   */
  void write(Revision revision, String subject) {
    if (revision.steps().isEmpty()) {
      return;
    }
    if (editor instanceof ITextEditorExtension2 guarded && !guarded.validateEditorInputState()) {
      throw new Refusal("The file is read-only.");
    }
    if (subject.isEmpty() || !subject.equals(run)) {
      endRun();
      editor.getAdapter(IRewriteTarget.class).beginCompoundChange();
    }
    run = subject.isEmpty() ? "once" : subject;
    writing = true;
    try {
      revision.steps().forEach(step -> Editors.replace(step, editor));
    } finally {
      writing = false;
      if (subject.isEmpty()) {
        endRun();
      } else {
        display.timerExec(RUN_MILLIS, endRun);
      }
    }
    reader.cancel();
    draft = revision.draft();
    revision
        .elsewhere()
        .forEach(
            (file, edits) ->
                Editors.open(file, false).ifPresent(other -> Editors.apply(edits, other)));
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    if (!writing) {
      display.timerExec(PAUSE_MILLIS, read);
    }
  }

  /**
   * Closes the undo step that changes are being joined to.
   */
  void endRun() {
    display.timerExec(-1, endRun);
    if (!run.isEmpty()) {
      run = "";
      editor.getAdapter(IRewriteTarget.class).endCompoundChange();
    }
  }

  private void read() {
    var page = watcher;
    reader.cancel();
    if (page != null && ready().isPresent()) {
      page.accept(draft());
    } else if (page != null) {
      var scripts = Buffers.scripts();
      var file = Buffers.path(document);
      String text = document.get();
      reader.run(
          turn -> {
            var next = new Draft(scripts, file, text);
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
