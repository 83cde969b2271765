package org.tagmata.dsl.internal.syntax;

/**
 * A range of characters in a text.
 * @param offset the offset of the first character
 * @param end the offset after the last character
 */
public record Span(int offset, int end) {
  public static Span of(Token token) {
    return of(token, token);
  }

  /**
   * Returns the span from the start of one token to the end of another.
   */
  public static Span of(Token first, Token last) {
    return new Span(Math.max(0, first.offset()), Math.max(0, last.end()));
  }

  public int length() {
    return end - offset;
  }

  /**
   * Returns whether a caret is inside this span or at either end.
   */
  public boolean holds(int caret) {
    return offset <= caret && caret <= end;
  }

  /**
   * Returns the part of a text that this span covers.
   */
  public String in(String text) {
    return text.substring(offset, end);
  }
}
