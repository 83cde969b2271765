package org.tagmata.ui.editor.internal.problems;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.tagmata.dsl.internal.read.Diagnostic;

/** Somewhere to show one script's problems. */
interface Marks {
  /** More would only slow the editor down. */
  int MOST = 200;

  /** Replaces what was shown with the problems of the given text. */
  void show(List<Diagnostic> problems, String text) throws CoreException;
}
