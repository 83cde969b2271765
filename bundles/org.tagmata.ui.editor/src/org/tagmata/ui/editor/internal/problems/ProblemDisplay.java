package org.tagmata.ui.editor.internal.problems;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.tagmata.dsl.load.SourceDiagnostic;

/** Shows the problems of one script in the workbench. */
interface ProblemDisplay {
  /** The most problems that are shown for one script. More would only slow the editor down. */
  int MAX_PROBLEMS = 200;

  /**
   * Replaces the problems that are shown.
   *
   * @param text the version of the script in which the problems were found
   */
  void show(List<SourceDiagnostic> problems, String text) throws CoreException;
}
