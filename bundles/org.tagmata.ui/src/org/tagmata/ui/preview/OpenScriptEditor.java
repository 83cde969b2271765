package org.tagmata.ui.preview;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.load.ScriptFile;

/**
 * An open editor on a creature or an experiment.
 *
 * @param part the editor as the workbench knows it, which may have several pages
 * @param editor the text editor that is, or is inside, that part
 */
record OpenScriptEditor(IEditorPart part, ITextEditor editor, Path path, IDocument document) {
  static Optional<OpenScriptEditor> of(@Nullable IWorkbenchPart part) {
    if (!(part instanceof IEditorPart outer)
        || !(outer.getEditorInput() instanceof IURIEditorInput input)
        || input.getURI() == null
        || !"file".equals(input.getURI().getScheme())) {
      return Optional.empty();
    }
    var path = Path.of(input.getURI());
    var editor = Adapters.adapt(outer, ITextEditor.class);
    if (editor == null || !ScriptFile.isScript(path)) {
      return Optional.empty();
    }
    return Optional.ofNullable(editor.getDocumentProvider())
        .map(provider -> provider.getDocument(editor.getEditorInput()))
        .map(document -> new OpenScriptEditor(outer, editor, path, document));
  }

  /** Returns a page's script editors, leaving out those that the workbench has not restored yet. */
  static Stream<OpenScriptEditor> all(IWorkbenchPage page) {
    return Arrays.stream(page.getEditorReferences())
        .flatMap(reference -> of(reference.getPart(false)).stream());
  }

  /** Returns the text of each open script that has unsaved changes, by its path. */
  static Map<Path, String> unsavedTexts(IWorkbenchPage page) {
    var texts = new HashMap<Path, String>();
    all(page)
        .filter(script -> script.part().isDirty())
        .forEach(script -> texts.put(script.path(), script.document().get()));
    return texts;
  }
}
