package org.tagmata.dsl.internal.syntax;

/** A piece of a script's text, from {@code offset} on. */
public record Token(Kind kind, String text, int offset) {
  public int end() {
    return offset + text.length();
  }

  /** Whether it is one of these keywords, names or symbols. */
  public boolean is(String... texts) {
    for (var each : texts) {
      if (text.equals(each)) {
        return true;
      }
    }
    return false;
  }

  public boolean opens() {
    return kind == Kind.SYMBOL && is("(", "[", "{");
  }

  public boolean closes() {
    return kind == Kind.SYMBOL && is(")", "]", "}");
  }

  /** Whether nothing stands between it and the next. */
  public boolean touches(Token next) {
    return end() == next.offset;
  }

  /** What a token is before the grammar has a say: a word may be a keyword or a name. */
  public enum Kind {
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

    public boolean isComment() {
      return this == LINE_COMMENT || this == BLOCK_COMMENT;
    }
  }
}
