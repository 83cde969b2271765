package org.tagmata.dsl.ide;

import java.util.Locale;
import org.tagmata.dsl.syntax.TextSpan;

/**
 * A completion proposal: something that could be written at the caret.
 *
 * @param kind the category, which decides the order and the icon
 * @param label the text that the list shows
 * @param span the text that the proposal replaces
 * @param text the text to insert
 * @param caret the offset within {@code text} at which the caret goes
 * @param help the help to show beside the list
 */
public record ScriptProposal(
    ProposalKind kind, String label, TextSpan span, String text, int caret, HelpText help) {
  /**
   * Returns whether the label starts with what was typed or, from three letters on, contains it.
   * Case is ignored.
   */
  public boolean matches(String typed) {
    String wanted = typed.replace("`", "").toLowerCase(Locale.ROOT);
    int at = label.toLowerCase(Locale.ROOT).indexOf(wanted);
    return at == 0 || (at > 0 && wanted.length() > 2);
  }

  /** The categories of proposals, in the order in which they are listed. */
  public enum ProposalKind {
    CHOICE,
    PARAMETER,
    NAME,
    KEYWORD,
    WORD
  }
}
