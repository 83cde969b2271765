package org.tagmata.ui.preview;

import java.util.List;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.syntax.TextSpan;

/** The position of a declaration in a script, as the script was when it was compiled. */
record DeclarationLocation(ScriptFile file, TextSpan span) {
  /** Selects the declaration in its editor, which is opened if necessary. */
  void reveal(IWorkbenchPage page) {
    var path = file.path().toAbsolutePath().normalize();
    try {
      var open =
          OpenScriptEditor.all(page).filter(script -> script.path().equals(path)).findFirst();
      var part =
          open.isPresent()
              ? open.get().part()
              : IDE.openEditorOnFileStore(page, EFS.getLocalFileSystem().getStore(path.toUri()));
      page.bringToTop(part);
      OpenScriptEditor.of(part).ifPresent(this::select);
    } catch (PartInitException e) {
      ILog.of(DeclarationLocation.class).log(e.getStatus());
    }
  }

  /**
   * Selects the declaration by searching for its text. If the script has since been edited and no
   * longer compiles, the declaration may have moved, or only its start may be left.
   */
  private void select(OpenScriptEditor script) {
    var text = script.document().get();
    var declaration = span.textIn(file.text());
    for (var wanted : List.of(declaration, declaration.split("[:(\\n]", 2)[0])) {
      int offset = text.startsWith(wanted, span.offset()) ? span.offset() : text.indexOf(wanted);
      if (offset >= 0) {
        script.editor().selectAndReveal(offset, wanted.length());
        return;
      }
    }
  }
}
