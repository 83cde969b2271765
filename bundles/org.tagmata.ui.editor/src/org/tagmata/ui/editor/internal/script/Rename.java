package org.tagmata.ui.editor.internal.script;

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
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.ide.Place;
import org.tagmata.dsl.internal.ide.Renaming;
import org.tagmata.ui.editor.internal.problems.Buffers;
import org.tagmata.ui.editor.internal.problems.Editors;

/**
 * The editor's Rename command. It asks for a new name, and applies it to every occurrence of the name under the caret.
 */
record Rename(ScriptEditor editor) {
  void run() {
    try {
      var file = Buffers.path(Editors.document(editor));
      var renaming =
          new Renaming(Buffers.scripts(), file, editor.selection().offset(), Buffers.experiments());
      var dialog =
          new InputDialog(
              editor.getSite().getShell(),
              "Rename",
              question(renaming),
              renaming.name(),
              name -> objection(renaming, name));
      if (dialog.open() == Window.OK) {
        apply(renaming.to(dialog.getValue()));
      }
    } catch (Renaming.Refused | CoreException e) {
      MessageDialog.openInformation(editor.getSite().getShell(), "Rename", sentence(e));
    }
  }

  private static String question(Renaming renaming) {
    var places = renaming.places();
    long files = places.stream().map(Place::file).distinct().count();
    String where = places.size() == 1 ? "1 place" : places.size() + " places";
    return "New name for '%s' (%s):"
        .formatted(
            renaming.name(),
            files == 1 ? where : where + " in " + files + " files, which will be saved");
  }

  /**
   * Returns why a new name is refused, or null if it is accepted.
   */
  private static @Nullable String objection(Renaming renaming, String name) {
    try {
      renaming.to(name);
      return null;
    } catch (Renaming.Refused e) {
      return sentence(e);
    }
  }

  private static String sentence(Exception e) {
    String message = String.valueOf(e.getMessage());
    return Character.toUpperCase(message.charAt(0)) + message.substring(1) + ".";
  }

  /**
   * Applies each file's edits in an editor, where they can be undone. If several files change, all are saved, so that they stay consistent.
   */
  private void apply(Map<Path, List<Edit>> edits) throws CoreException {
    var own = Buffers.path(Editors.document(editor)).toAbsolutePath().normalize();
    var targets = new HashMap<ITextEditor, List<Edit>>();
    for (var entry : edits.entrySet()) {
      var target =
          entry.getKey().equals(own) ? editor : Editors.open(entry.getKey(), false).orElse(null);
      if (target == null || !target.isEditable() || !Files.isWritable(entry.getKey())) {
        throw new CoreException(
            Status.error("nothing was renamed, because " + entry.getKey() + " cannot be changed"));
      }
      targets.put(target, entry.getValue());
    }
    targets.forEach((target, list) -> Editors.apply(list, target));
    if (targets.size() > 1) {
      targets.keySet().forEach(target -> target.doSave(new NullProgressMonitor()));
    }
  }
}
