package org.tagmata.dsl.internal.ide;

import org.tagmata.dsl.internal.syntax.Span;

/**
 * Something that could be written at the caret.
 *
 * @param span what it replaces
 * @param caret where in {@code text} the caret goes
 */
public record Proposal(Kind kind, String label, Span span, String text, int caret, Help help) {
  /** In the order in which they are listed. */
  public enum Kind {
    CHOICE,
    PARAMETER,
    NAME,
    KEYWORD,
    WORD
  }
}
