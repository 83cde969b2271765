package org.tagmata.dsl.internal.ide;

import java.util.Optional;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * An edit that corrects a problem in a script.
 * @param edit the correction
 * @param replacedText the text that the edit replaces, by which an outdated fix is recognised
 */
public record Fix(Edit edit, String old) {
  /**
   * Returns the fix for a problem in the given text, if one is known.
   */
  public static Optional<Fix> of(Diagnostic problem, String text) {
    return Optional.ofNullable(problem.replacement())
        .map(each -> new Fix(new Edit(problem.span(), each), problem.span().in(text)));
  }

  /**
   * Returns the description that an editor shows in its list of fixes.
   */
  public String label() {
    return edit.text().isEmpty()
        ? "Remove '" + old + "'"
        : "Change '" + old + "' to '" + edit.text() + "'";
  }
}
