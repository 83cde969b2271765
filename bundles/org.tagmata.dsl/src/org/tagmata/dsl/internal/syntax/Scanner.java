package org.tagmata.dsl.internal.syntax;

import org.tagmata.dsl.internal.syntax.Token.Kind;

/**
 * The hand-written lexer of scripts, which the parser, content assist and the formatter share. It never fails: what it cannot read becomes a token of the kind STRAY.
 */
public final class Scanner {
  private static final String SYMBOLS = "{}()[],:=.+-*/<>@";

  private final String text;
  private int at;

  public Scanner(String text) {
    this.text = text;
  }

  /**
   * Returns the next token, which may be white space or a comment. After the last, it returns tokens of the kind END.
   */
  public Token next() {
    int start = at;
    var kind = scan();
    return new Token(kind, text.substring(start, at), start);
  }

  private Kind scan() {
    if (at >= text.length()) {
      return Kind.END;
    }
    int first = text.codePointAt(at);
    if (isSpace(first)) {
      while (isSpace(peek(0))) {
        at++;
      }
      return Kind.SPACE;
    }
    if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      number();
      return Kind.NUMBER;
    }
    if (Names.isStart(first)) {
      nameParts();
      return Kind.WORD;
    }
    if (first == '"' || first == '`') {
      return quoted(first);
    }
    if (skip("//")) {
      while (!atLineEnd()) {
        at++;
      }
      return Kind.LINE_COMMENT;
    }
    if (skip("/*")) {
      int close = text.indexOf("*/", at);
      at = close < 0 ? text.length() : close + 2;
      return close < 0 ? Kind.STRAY : Kind.BLOCK_COMMENT;
    }
    if (skip("..") || skip("->") || skip("<=") || skip(">=")) {
      return Kind.SYMBOL;
    }
    at += Character.charCount(first);
    return SYMBOLS.indexOf(first) < 0 ? Kind.STRAY : Kind.SYMBOL;
  }

  /**
   * Scans a number with its exponent and its unit.
   */
  private void number() {
    digits();
    if (peek(0) == '.' && isDigit(peek(1))) {
      at++;
      digits();
    }
    int sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + sign))) {
      at += 1 + sign;
      digits();
    }
    if (skip("%")) {
      return;
    }
    int unit = at;
    skip("\u00b0");
    nameParts();
    // 90deg/s is one number, but 90deg/2 and 1m/size are divisions.
    if (at > unit && peek(0) == '/' && peek(1) == 's' && !Names.isPart(peek(2))) {
      at += 2;
    }
  }

  private Kind quoted(int quote) {
    int start = at++;
    while (!atLineEnd()) {
      char next = text.charAt(at++);
      if (next == quote) {
        return quote == '"' ? Kind.STRING : at - start > 2 ? Kind.WORD : Kind.STRAY;
      }
      if (next == '\\' && quote == '"' && !atLineEnd()) {
        at++;
      }
    }
    return Kind.STRAY;
  }

  private void digits() {
    while (isDigit(peek(0))) {
      at++;
    }
  }

  private void nameParts() {
    while (at < text.length() && Names.isPart(text.codePointAt(at))) {
      at += Character.charCount(text.codePointAt(at));
    }
  }

  private boolean skip(String expected) {
    boolean there = text.startsWith(expected, at);
    at += there ? expected.length() : 0;
    return there;
  }

  private boolean atLineEnd() {
    return at >= text.length() || peek(0) == '\n' || peek(0) == '\r';
  }

  private int peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  /**
   * Returns whether a character counts as white space. Text pasted from a web page brings non-breaking spaces, zero-width spaces and byte order marks.
   */
  private static boolean isSpace(int character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || character == 0x200b
        || character == 0x2060
        || character == 0xfeff;
  }
}
