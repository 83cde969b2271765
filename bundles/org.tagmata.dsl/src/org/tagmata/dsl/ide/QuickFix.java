package org.tagmata.dsl.ide;

import java.util.Optional;
import org.tagmata.dsl.load.SourceDiagnostic;

/**
 * An edit that corrects a problem in a script.
 *
 * @param edit the correction
 * @param replacedText the text that the edit replaces, by which an outdated fix is recognised
 */
public record QuickFix(ScriptEdit edit, String replacedText) {
  /** Returns the fix for a problem in the given text, if one is known. */
  public static Optional<QuickFix> of(SourceDiagnostic problem, String text) {
    return Optional.ofNullable(problem.replacement())
        .map(
            each ->
                new QuickFix(new ScriptEdit(problem.span(), each), problem.span().textIn(text)));
  }

  /** Returns the description that an editor shows in its list of fixes. */
  public String label() {
    return edit.text().isEmpty()
        ? "Remove '" + replacedText + "'"
        : "Change '" + replacedText + "' to '" + edit.text() + "'";
  }
}
