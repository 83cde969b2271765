package org.tagmata.dsl.syntax;

/**
 * A range of characters in a text.
 *
 * @param offset the offset of the first character
 * @param end the offset after the last character
 */
public record TextSpan(int offset, int end) {
  /** Returns the span of a token. */
  public static TextSpan of(ScriptToken token) {
    return of(token, token);
  }

  /** Returns the span from the start of one token to the end of another. */
  public static TextSpan of(ScriptToken first, ScriptToken last) {
    return new TextSpan(Math.max(0, first.offset()), Math.max(0, last.end()));
  }

  /** Returns the number of characters. */
  public int length() {
    return end - offset;
  }

  /** Returns whether a caret is inside this span or at either end. */
  public boolean touches(int caret) {
    return offset <= caret && caret <= end;
  }

  /** Returns the part of a text that this span covers. */
  public String textIn(String text) {
    return text.substring(offset, end);
  }
}
