package org.tagmata.dsl.internal.syntax;

/** The text from {@code offset} up to {@code end}. */
public record Span(int offset, int end) {
  public static Span of(Token token) {
    return of(token, token);
  }

  public static Span of(Token first, Token last) {
    return new Span(Math.max(0, first.offset()), Math.max(0, last.end()));
  }

  public int length() {
    return end - offset;
  }

  /** Whether a caret there is inside or at either end. */
  public boolean holds(int caret) {
    return offset <= caret && caret <= end;
  }

  public String in(String text) {
    return text.substring(offset, end);
  }
}
