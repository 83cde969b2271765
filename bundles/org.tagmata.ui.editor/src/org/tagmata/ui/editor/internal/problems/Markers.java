package org.tagmata.ui.editor.internal.problems;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.tagmata.dsl.internal.ide.Fix;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * Shows the problems of a workspace file as markers, which both the editor and the Problems view read.
 */
record Markers(IFile file) implements Marks {
  static final String TYPE = "org.tagmata.ui.editor.problem";
  static final String OLD = "old";
  static final String REPLACEMENT = "replacement";

  @Override
  public void show(List<Diagnostic> problems, String text) throws CoreException {
    ICoreRunnable update =
        monitor -> {
          if (file.exists()) {
            file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
            for (var problem : problems.subList(0, Math.min(MOST, problems.size()))) {
              file.createMarker(TYPE, attributes(problem, text));
            }
          }
        };
    try {
      file.getWorkspace().run(update, null, IWorkspace.AVOID_UPDATE, null);
    } catch (CoreException e) {
      // Changing markers takes no lock, so the file may have been deleted meanwhile.
      if (file.exists()) {
        throw e;
      }
    }
  }

  private static Map<String, Object> attributes(Diagnostic problem, String text) {
    var attributes = new HashMap<String, Object>();
    attributes.put(IMarker.MESSAGE, shortened(problem.message()));
    attributes.put(
        IMarker.SEVERITY, problem.error() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING);
    attributes.put(IMarker.LINE_NUMBER, problem.line());
    attributes.put(IMarker.CHAR_START, problem.offset());
    attributes.put(IMarker.CHAR_END, problem.span().end());
    Fix.of(problem, text)
        .ifPresent(
            fix -> {
              attributes.put(OLD, shortened(fix.old()));
              attributes.put(REPLACEMENT, shortened(fix.edit().text()));
            });
    return attributes;
  }

  /**
   * Returns text that is short enough for a marker attribute. The workspace refuses attributes above 64 KB.
   */
  private static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), 10_000));
  }
}
