package org.tagmata.ui.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.ide.RenameOperation;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.ide.SourceLocation;
import org.tagmata.ui.editor.documents.TextEditors;
import org.tagmata.ui.editor.documents.WorkbenchScripts;

/**
 * The editor's Rename command. It asks for a new name, and applies it to every occurrence of the
 * name under the caret.
 */
record RenameAction(ScriptEditor editor) {
  void run() {
    try {
      var file = WorkbenchScripts.path(TextEditors.document(editor));
      var operation =
          new RenameOperation(
              WorkbenchScripts.loader(),
              file,
              editor.selection().offset(),
              WorkbenchScripts.experiments());
      var dialog =
          new InputDialog(
              editor.getSite().getShell(),
              "Rename",
              prompt(operation),
              operation.name(),
              name -> validate(operation, name));
      if (dialog.open() == Window.OK) {
        apply(operation.editsFor(dialog.getValue()));
      }
    } catch (RenameOperation.RenameRefusedException | CoreException e) {
      MessageDialog.openInformation(editor.getSite().getShell(), "Rename", asSentence(e));
    }
  }

  private static String prompt(RenameOperation operation) {
    var occurrences = operation.occurrences();
    long files = occurrences.stream().map(SourceLocation::file).distinct().count();
    String where = occurrences.size() == 1 ? "1 place" : occurrences.size() + " places";
    return "New name for '%s' (%s):"
        .formatted(
            operation.name(),
            files == 1 ? where : where + " in " + files + " files, which will be saved");
  }

  /** Returns why a new name is refused, or null if it is accepted. */
  private static @Nullable String validate(RenameOperation operation, String name) {
    try {
      operation.editsFor(name);
      return null;
    } catch (RenameOperation.RenameRefusedException e) {
      return asSentence(e);
    }
  }

  private static String asSentence(Exception e) {
    String message = String.valueOf(e.getMessage());
    return Character.toUpperCase(message.charAt(0)) + message.substring(1) + ".";
  }

  /**
   * Applies each file's edits in an editor, where they can be undone. If several files change, all
   * are saved, so that they stay consistent.
   */
  private void apply(Map<Path, List<ScriptEdit>> edits) throws CoreException {
    var editedFile =
        WorkbenchScripts.path(TextEditors.document(editor)).toAbsolutePath().normalize();
    var targets = new HashMap<ITextEditor, List<ScriptEdit>>();
    for (var entry : edits.entrySet()) {
      var target =
          entry.getKey().equals(editedFile)
              ? editor
              : TextEditors.open(entry.getKey(), false).orElse(null);
      if (target == null || !target.isEditable() || !Files.isWritable(entry.getKey())) {
        throw new CoreException(
            Status.error("nothing was renamed, because " + entry.getKey() + " cannot be changed"));
      }
      targets.put(target, entry.getValue());
    }
    targets.forEach((target, list) -> TextEditors.apply(list, target));
    if (targets.size() > 1) {
      targets.keySet().forEach(target -> target.doSave(new NullProgressMonitor()));
    }
  }
}
