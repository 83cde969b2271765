package org.tagmata.ui.editor.internal.problems;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * Shows problems as annotations in the editor of a file outside the workspace, since such a file cannot have markers.
 */
record Annotations(ITextFileBuffer buffer) implements Marks {
  @Override
  public void show(List<Diagnostic> problems, String text) {
    var model = buffer.getAnnotationModel();
    if (!(model instanceof IAnnotationModelExtension batch)) {
      return;
    }
    var old = new ArrayList<Annotation>();
    model.getAnnotationIterator().forEachRemaining(old::add);
    var fresh = new HashMap<Annotation, Position>();
    problems.stream()
        .limit(MOST)
        .forEach(each -> fresh.put(new Mark(each), new Position(each.offset(), each.length())));
    batch.replaceAnnotations(
        old.stream().filter(Mark.class::isInstance).toArray(Annotation[]::new), fresh);
  }

  private static final class Mark extends Annotation {
    Mark(Diagnostic problem) {
      super("org.eclipse.ui.workbench.texteditor." + problem.severity(), false, problem.message());
    }
  }
}
