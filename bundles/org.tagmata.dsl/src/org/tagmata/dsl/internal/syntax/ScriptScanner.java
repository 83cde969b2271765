package org.tagmata.dsl.internal.syntax;

import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ScriptToken;
import org.tagmata.dsl.syntax.ScriptToken.TokenKind;

/**
 * The hand-written lexer of scripts, which the parser, content assist and the formatter share. It
 * never fails: what it cannot read becomes a token of the kind STRAY.
 */
public final class ScriptScanner {
  private static final String SYMBOLS = "{}()[],:=.+-*/<>@";

  private final String text;
  private int position;

  public ScriptScanner(String text) {
    this.text = text;
  }

  /**
   * Returns the next token, which may be white space or a comment. After the last, it returns
   * tokens of the kind END.
   */
  public ScriptToken next() {
    int start = position;
    var kind = scan();
    return new ScriptToken(kind, text.substring(start, position), start);
  }

  private TokenKind scan() {
    if (position >= text.length()) {
      return TokenKind.END;
    }
    int first = text.codePointAt(position);
    if (isSpace(first)) {
      while (isSpace(peek(0))) {
        position++;
      }
      return TokenKind.SPACE;
    }
    if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      scanNumber();
      return TokenKind.NUMBER;
    }
    if (Identifiers.isIdentifierStart(first)) {
      skipNameCharacters();
      return TokenKind.WORD;
    }
    if (first == '"' || first == '`') {
      return scanQuoted(first);
    }
    if (skip("//")) {
      while (!atLineEnd()) {
        position++;
      }
      return TokenKind.LINE_COMMENT;
    }
    if (skip("/*")) {
      int close = text.indexOf("*/", position);
      position = close < 0 ? text.length() : close + 2;
      return close < 0 ? TokenKind.STRAY : TokenKind.BLOCK_COMMENT;
    }
    if (skip("..") || skip("->") || skip("<=") || skip(">=")) {
      return TokenKind.SYMBOL;
    }
    position += Character.charCount(first);
    return SYMBOLS.indexOf(first) < 0 ? TokenKind.STRAY : TokenKind.SYMBOL;
  }

  /** Scans a number with its exponent and its unit. */
  private void scanNumber() {
    skipDigits();
    if (peek(0) == '.' && isDigit(peek(1))) {
      position++;
      skipDigits();
    }
    int signLength = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + signLength))) {
      position += 1 + signLength;
      skipDigits();
    }
    if (skip("%")) {
      return;
    }
    int unitStart = position;
    skip("\u00b0");
    skipNameCharacters();
    // 90deg/s is one number, but 90deg/2 and 1m/size are divisions.
    if (position > unitStart
        && peek(0) == '/'
        && peek(1) == 's'
        && !Identifiers.isIdentifierPart(peek(2))) {
      position += 2;
    }
  }

  private TokenKind scanQuoted(int quote) {
    int start = position++;
    while (!atLineEnd()) {
      char next = text.charAt(position++);
      if (next == quote) {
        return quote == '"'
            ? TokenKind.STRING
            : position - start > 2 ? TokenKind.WORD : TokenKind.STRAY;
      }
      if (next == '\\' && quote == '"' && !atLineEnd()) {
        position++;
      }
    }
    return TokenKind.STRAY;
  }

  private void skipDigits() {
    while (isDigit(peek(0))) {
      position++;
    }
  }

  private void skipNameCharacters() {
    while (position < text.length() && Identifiers.isIdentifierPart(text.codePointAt(position))) {
      position += Character.charCount(text.codePointAt(position));
    }
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, position);
    position += found ? expected.length() : 0;
    return found;
  }

  private boolean atLineEnd() {
    return position >= text.length() || peek(0) == '\n' || peek(0) == '\r';
  }

  private int peek(int ahead) {
    return position + ahead < text.length() ? text.charAt(position + ahead) : 0;
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  /**
   * Returns whether a character counts as white space. Text pasted from a web page brings
   * non-breaking spaces, zero-width spaces and byte order marks.
   */
  private static boolean isSpace(int character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || character == 0x200b
        || character == 0x2060
        || character == 0xfeff;
  }
}
