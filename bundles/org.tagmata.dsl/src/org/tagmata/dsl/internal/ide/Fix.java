package org.tagmata.dsl.internal.ide;

import java.util.Optional;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * An edit that mends a problem.
 *
 * @param old the text that it replaces
 */
public record Fix(Edit edit, String old) {
  /** The fix for a problem in the given text, if one is known. */
  public static Optional<Fix> of(Diagnostic problem, String text) {
    return Optional.ofNullable(problem.replacement())
        .map(each -> new Fix(new Edit(problem.span(), each), problem.span().in(text)));
  }

  public String label() {
    return edit.text().isEmpty()
        ? "Remove '" + old + "'"
        : "Change '" + old + "' to '" + edit.text() + "'";
  }
}
