package org.tagmata.dsl.internal.syntax;

import java.util.HashMap;
import java.util.Map;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.tagmata.dsl.syntax.ScriptToken;

/**
 * Converts the tokens of {@link ScriptScanner} to ANTLR tokens, with the type numbers of one
 * generated parser.
 */
public final class AntlrTokenAdapter {
  private final Map<String, Integer> types = new HashMap<>();

  /** Creates an adapter for the generated parser that has these {@code tokenNames}. */
  public AntlrTokenAdapter(String[] names) {
    for (int type = 0; type < names.length; type++) {
      types.put(names[type], type);
    }
  }

  /** Returns a scanner over the whole of a lexer's input. */
  public static ScriptScanner scanner(CharStream input) {
    return new ScriptScanner(input.size() == 0 ? "" : input.substring(0, input.size() - 1));
  }

  /**
   * Returns the scanner's next token as an ANTLR token. It also advances the input, which counts
   * the lines.
   */
  public org.antlr.runtime.Token next(ScriptScanner scanner, CharStream input) {
    var token = scanner.next();
    if (token.kind() == ScriptToken.TokenKind.END) {
      return org.antlr.runtime.Token.EOF_TOKEN;
    }
    var antlrToken = new CommonToken(input, type(token), 0, token.offset(), token.end() - 1);
    antlrToken.setLine(input.getLine());
    antlrToken.setCharPositionInLine(input.getCharPositionInLine());
    input.seek(token.end());
    return antlrToken;
  }

  public boolean isKeyword(String word) {
    return types.containsKey("'" + word + "'");
  }

  private int type(ScriptToken token) {
    String tokenName =
        switch (token.kind()) {
          case WORD -> isKeyword(token.text()) ? "'" + token.text() + "'" : "RULE_ID";
          case SYMBOL -> "'" + token.text() + "'";
          case NUMBER -> "RULE_NUMBER";
          case STRING -> "RULE_STRING";
          case SPACE -> "RULE_WS";
          case LINE_COMMENT -> "RULE_SL_COMMENT";
          case BLOCK_COMMENT -> "RULE_ML_COMMENT";
          case STRAY, END -> "RULE_ANY_OTHER";
        };
    return types.getOrDefault(tokenName, org.antlr.runtime.Token.INVALID_TOKEN_TYPE);
  }
}
