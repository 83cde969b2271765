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

/** The one document of the three pages, and its latest draft. For the UI thread. */
final class SharedScript implements IDocumentListener {
  private static final int PAUSE_MILLIS = 30;

  /** Changes of one thing that follow each other within this are one step to undo. */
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

  /** Tells a page of each draft, starting with the present one. With no page, nothing is read. */
  void watch(@Nullable Consumer<Draft> page) {
    watcher = page;
    read();
  }

  /** Reads again, since the file has another name, or the experiments beside it have changed. */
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

  /** The draft of the present text, if that has been read. */
  Optional<Draft> ready() {
    return Optional.ofNullable(draft)
        .filter(each -> !writing && each.text().equals(document.get()));
  }

  /** The draft of the present text, which is read now if need be. */
  Draft draft() {
    var now =
        ready()
            .orElseGet(() -> new Draft(Buffers.scripts(), Buffers.path(document), document.get()));
    draft = now;
    return now;
  }

  /**
   * Writes a change as one step to undo.
   *
   * @param subject if not empty, joins it to the last step if that has just changed the same
   * @throws Refusal if the file is read-only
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

  /** Closes the step to undo that changes are being joined to. */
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
