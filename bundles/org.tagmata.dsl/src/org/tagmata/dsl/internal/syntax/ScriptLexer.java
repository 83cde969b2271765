package org.tagmata.dsl.internal.syntax;

import org.antlr.runtime.CharStream;
import org.tagmata.dsl.internal.parser.antlr.internal.InternalTagmataLexer;
import org.tagmata.dsl.internal.parser.antlr.internal.InternalTagmataParser;

/**
 * The lexer of the generated parser. It replaces the generated lexing with {@link ScriptScanner}.
 */
public class ScriptLexer extends InternalTagmataLexer {
  static final TokenTypes TYPES = new TokenTypes(InternalTagmataParser.tokenNames);

  private Scanner scanner = new Scanner("");

  @Override
  public void setCharStream(CharStream stream) {
    super.setCharStream(stream);
    scanner = TokenTypes.scanner(stream);
  }

  @Override
  public org.antlr.runtime.Token nextToken() {
    return TYPES.next(scanner, input);
  }
}
