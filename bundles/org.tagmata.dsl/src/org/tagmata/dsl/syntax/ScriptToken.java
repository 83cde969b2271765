package org.tagmata.dsl.syntax;

/**
 * A token of a script.
 *
 * @param kind the lexical category
 * @param text the token exactly as it is written
 * @param offset the offset of its first character in the script
 */
public record ScriptToken(TokenKind kind, String text, int offset) {
  /** Returns the offset after the last character. */
  public int end() {
    return offset + text.length();
  }

  /** Returns whether the token's text is one of the given keywords, names or symbols. */
  public boolean is(String... texts) {
    for (var candidate : texts) {
      if (text.equals(candidate)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the token is an opening parenthesis, square bracket or brace. */
  public boolean isOpeningBracket() {
    return kind == TokenKind.SYMBOL && is("(", "[", "{");
  }

  /** Returns whether the token is a closing parenthesis, square bracket or brace. */
  public boolean isClosingBracket() {
    return kind == TokenKind.SYMBOL && is(")", "]", "}");
  }

  /** Returns whether another token follows this one with no space between them. */
  public boolean touches(ScriptToken next) {
    return end() == next.offset;
  }

  /**
   * The lexical category of a token. A word may be a keyword or a name; only the grammar tells
   * which.
   */
  public enum TokenKind {
    WORD,
    NUMBER,
    STRING,
    SYMBOL,
    SPACE,
    LINE_COMMENT,
    BLOCK_COMMENT,
    /** A character that the language lacks, or a quote or comment that is never closed. */
    STRAY,
    END;

    /** Returns whether this is a line comment or a block comment. */
    public boolean isComment() {
      return this == LINE_COMMENT || this == BLOCK_COMMENT;
    }
  }
}
