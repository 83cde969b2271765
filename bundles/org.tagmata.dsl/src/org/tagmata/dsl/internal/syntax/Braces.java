package org.tagmata.dsl.internal.syntax;

import java.util.Optional;

/**
 * Finds where a brace is missing, from the indentation of the text. Counting braces alone would always blame the outermost block.
 */
final class Braces {
  private Braces() {}

  /**
   * Returns an error that names the missing brace, if one explains the syntax error at the given token.
   */
  static Optional<Slip> missing(Tokens tokens, int fault) {
    int balance = 0;
    for (int index = 0; index < tokens.size(); index++) {
      balance += tokens.get(index).is("{") ? 1 : tokens.get(index).is("}") ? -1 : 0;
    }
    if (balance <= 0) {
      return balance == 0 ? Optional.empty() : unopened(tokens, fault);
    }
    for (int index = 1; index <= fault; index++) {
      int open = tokens.openBefore(index);
      if (tokens.get(open).is("{") && hasLeft(tokens, open, index)) {
        String where =
            index == tokens.size() ? "at the end" : "before line " + tokens.lineOf(index);
        return Optional.of(
            new Slip(tokens.get(open), "this '{' is never closed; add '}' " + where));
      }
    }
    return Optional.empty();
  }

  private static Optional<Slip> unopened(Tokens tokens, int fault) {
    for (int index = 1; index <= fault; index++) {
      var last = tokens.get(index - 1);
      if (tokens.startsLine(index)
          && tokens.get(tokens.openBefore(index)).is("{")
          && tokens.get(tokens.firstOnLine(index - 1)).is("segment", "joint", "brain", "stage")
          && !last.is("{")
          && !tokens.get(index).is("{", "->", "repeat")
          && indent(tokens, index) > indent(tokens, index - 1)) {
        return Optional.of(
            new Slip(last, "'{' is missing after '" + last.text() + "'", last.text() + " {"));
      }
    }
    return Optional.empty();
  }

  /**
   * Returns whether a token's indentation puts it outside the block that the brace at {@code open} starts.
   */
  private static boolean hasLeft(Tokens tokens, int open, int index) {
    if (index == tokens.size()) {
      return true;
    }
    if (!tokens.startsLine(index)) {
      return false;
    }
    int head = indent(tokens, open);
    int here = indent(tokens, index);
    // Text with no indentation at all says nothing about its blocks.
    return tokens.get(index).is("}") ? here < head : here <= head && head > 0;
  }

  private static int indent(Tokens tokens, int index) {
    int width = 0;
    int end = tokens.get(tokens.firstOnLine(index)).offset();
    for (int at = tokens.lineStart(tokens.lineOf(index)); at < end; at++) {
      width += tokens.text().charAt(at) == '\t' ? 4 : 1;
    }
    return width;
  }
}
