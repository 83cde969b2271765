package org.tagmata.dsl.internal.syntax;

import java.util.ArrayDeque;
import java.util.Optional;
import org.tagmata.dsl.internal.syntax.Token.Kind;

/**
 * The limits on a script's version, size and depth, which are checked before parsing. Depth is limited because the parser and all code that walks the model recurse.
 */
public final class Limits {
  /** The version of the language that this release reads and writes. */
  public static final int VERSION = 1;

  /**
   * The largest size of a script. It leaves over 130 bytes for each wire of the largest brain that can be grown.
   */
  public static final int FILE_BYTES = 64 << 20;

  /**
   * The error message for a file over {@link #MAX_FILE_BYTES}.
   */
  public static final String TOO_LARGE = "the file is larger than 64 MB, the most for a script";
  static final int NESTING = 100;
  static final int OPERATORS = 500;

  private Limits() {}

  /**
   * Returns an error if the script states a version that this release cannot read. A later version may have another grammar, so this is checked before the syntax.
   */
  static Optional<Slip> version(Tokens tokens) {
    var number = tokens.get(1);
    if (!tokens.get(0).is("tagmata") || !number.text().matches("[0-9]+(\\.[0-9]+)?")) {
      return Optional.empty();
    }
    double version = Double.parseDouble(number.text());
    if (version > VERSION) {
      return Optional.of(
          new Slip(
              number,
              "this script is in version %s of the language, and this Tagmata reads up to version %s; install a newer Tagmata"
                  .formatted(number.text(), VERSION)));
    }
    return version == VERSION
        ? Optional.empty()
        : Optional.of(new Slip(number, "the first version of the language is 1", "1"));
  }

  /**
   * Returns an error if brackets nest too deeply, or an expression chains too many operators.
   */
  static Optional<Slip> depth(Tokens tokens) {
    var outer = new ArrayDeque<Level>();
    var level = new Level(false);
    for (int index = 0; index < tokens.size(); index++) {
      var token = tokens.get(index);
      if (token.opens()) {
        outer.push(level);
        level =
            new Level(
                tokens.opensBrain(index)
                    || (token.is("(") && tokens.opensBrain(tokens.parent(index))));
        if (outer.size() > NESTING) {
          return Optional.of(
              new Slip(token, "brackets nest more than 100 deep here; name a part with 'param'"));
        }
      } else if (token.closes() && !outer.isEmpty()) {
        int depth = token.is("}") ? 0 : Math.max(level.deepest, level.depth());
        level = outer.pop();
        level.inner = Math.max(level.inner, depth);
      } else if (token.is("+", "-", "*", "/")) {
        level.operators += (level.wires && !level.named) || !endsValue(tokens, index - 1) ? 0 : 1;
      } else if (token.is(":")) {
        level.named = true;
      } else if (token.is(",") || startsStatement(tokens, index)) {
        level.next();
      }
      if (level.depth() > OPERATORS) {
        return Optional.of(
            new Slip(token, "this value chains more than 500 operators; name a part with 'param'"));
      }
    }
    return Optional.empty();
  }

  private static boolean startsStatement(Tokens tokens, int index) {
    var token = tokens.get(index);
    return token.kind() == Kind.WORD && !token.is("in", "if") && endsValue(tokens, index - 1);
  }

  private static boolean endsValue(Tokens tokens, int index) {
    var token = tokens.get(index);
    return token.closes() || (token.kind() != Kind.SYMBOL && !token.is("in", "if"));
  }

  /**
   * Tracks the depth of the expression tree for the value that is being read inside one pair of brackets.
   */
  private static final class Level {
    /**
     * Whether the brackets hold a brain's sums. Those are flat lists of wires, so they may have any length.
     */
    final boolean wires;

    boolean named;
    int operators;
    int inner;
    int deepest;

    Level(boolean wires) {
      this.wires = wires;
    }

    int depth() {
      return operators + inner;
    }

    void next() {
      deepest = Math.max(deepest, depth());
      operators = 0;
      inner = 0;
      named = false;
    }
  }
}
