package org.tagmata.dsl.internal.ide;

import java.util.Locale;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * Something that could be written at the caret.
 *
 * @param span what it replaces
 * @param caret where in {@code text} the caret goes
 */
public record Proposal(Kind kind, String label, Span span, String text, int caret, Help help) {
  /** Whether it starts with what was typed or, from three letters on, holds that anywhere. */
  public boolean fits(String typed) {
    String wanted = typed.replace("`", "").toLowerCase(Locale.ROOT);
    int at = label.toLowerCase(Locale.ROOT).indexOf(wanted);
    return at == 0 || (at > 0 && wanted.length() > 2);
  }

  /** In the order in which they are listed. */
  public enum Kind {
    CHOICE,
    PARAMETER,
    NAME,
    KEYWORD,
    WORD
  }
}
