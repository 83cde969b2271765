package org.tagmata.dsl.syntax;

import java.util.ArrayDeque;
import java.util.Optional;
import org.tagmata.dsl.syntax.ScriptToken.TokenKind;

/**
 * The limits on a script's version, size and depth, which are checked before parsing. Depth is
 * limited because the parser and all code that walks the model recurse.
 */
public final class SyntaxLimits {
  /** The version of the language that this release reads and writes. */
  public static final int VERSION = 1;

  /**
   * The largest size of a script. It leaves over 130 bytes for each wire of the largest brain that
   * can be grown.
   */
  public static final int MAX_FILE_BYTES = 64 << 20;

  /** The error message for a file over {@link #MAX_FILE_BYTES}. */
  public static final String TOO_LARGE = "the file is larger than 64 MB, the limit for a script";

  static final int MAX_NESTING = 100;
  static final int MAX_OPERATORS = 500;

  private SyntaxLimits() {}

  /**
   * Returns an error if the script states a version that this release cannot read. A later version
   * may have another grammar, so this is checked before the syntax.
   */
  static Optional<SyntaxError> checkVersion(TokenList tokens) {
    var number = tokens.get(1);
    if (!tokens.get(0).is("tagmata") || !number.text().matches("[0-9]+(\\.[0-9]+)?")) {
      return Optional.empty();
    }
    double version = Double.parseDouble(number.text());
    if (version > VERSION) {
      return Optional.of(
          new SyntaxError(
              number,
              "this script is in version %s of the language, and this Tagmata reads up to version %s; install a newer Tagmata"
                  .formatted(number.text(), VERSION)));
    }
    return version == VERSION
        ? Optional.empty()
        : Optional.of(new SyntaxError(number, "the first version of the language is 1", "1"));
  }

  /** Returns an error if brackets nest too deeply, or an expression chains too many operators. */
  static Optional<SyntaxError> checkDepth(TokenList tokens) {
    var outerLevels = new ArrayDeque<BracketLevel>();
    var level = new BracketLevel(false);
    for (int index = 0; index < tokens.size(); index++) {
      var token = tokens.get(index);
      if (token.isOpeningBracket()) {
        outerLevels.push(level);
        level =
            new BracketLevel(
                tokens.opensBrain(index)
                    || (token.is("(") && tokens.opensBrain(tokens.enclosingBracket(index))));
        if (outerLevels.size() > MAX_NESTING) {
          return Optional.of(
              new SyntaxError(
                  token, "brackets nest more than 100 deep here; name a part with 'param'"));
        }
      } else if (token.isClosingBracket() && !outerLevels.isEmpty()) {
        int closedDepth = token.is("}") ? 0 : Math.max(level.maxDepth, level.depth());
        level = outerLevels.pop();
        level.innerDepth = Math.max(level.innerDepth, closedDepth);
      } else if (token.is("+", "-", "*", "/") || tokens.isLogicalOperator(index)) {
        level.operators +=
            (level.isWireSum && !level.inNamedArgument) || !endsValue(tokens, index - 1) ? 0 : 1;
      } else if (token.is(":")) {
        level.inNamedArgument = true;
      } else if (token.is(",") || startsStatement(tokens, index)) {
        level.startNextValue();
      }
      if (level.depth() > MAX_OPERATORS) {
        return Optional.of(
            new SyntaxError(
                token, "this value chains more than 500 operators; name a part with 'param'"));
      }
    }
    return Optional.empty();
  }

  private static boolean startsStatement(TokenList tokens, int index) {
    var token = tokens.get(index);
    return token.kind() == TokenKind.WORD && !token.is("in", "if") && endsValue(tokens, index - 1);
  }

  private static boolean endsValue(TokenList tokens, int index) {
    var token = tokens.get(index);
    return token.isClosingBracket()
        || (token.kind() != TokenKind.SYMBOL
            && !token.is("in", "if")
            && !tokens.isLogicalOperator(index));
  }

  /**
   * Tracks the depth of the expression tree for the value that is being read inside one pair of
   * brackets.
   */
  private static final class BracketLevel {
    /**
     * Whether the brackets hold a brain's sums. Those are flat lists of wires, so they may have any
     * length.
     */
    final boolean isWireSum;

    boolean inNamedArgument;
    int operators;
    int innerDepth;
    int maxDepth;

    BracketLevel(boolean isWireSum) {
      this.isWireSum = isWireSum;
    }

    int depth() {
      return operators + innerDepth;
    }

    void startNextValue() {
      maxDepth = Math.max(maxDepth, depth());
      operators = 0;
      innerDepth = 0;
      inNamedArgument = false;
    }
  }
}
