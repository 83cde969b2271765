package org.tagmata.dsl.internal.ide;

import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.tagmata.dsl.internal.ide.contentassist.antlr.internal.InternalTagmataLexer;
import org.tagmata.dsl.internal.ide.contentassist.antlr.internal.InternalTagmataParser;
import org.tagmata.dsl.internal.syntax.Scanner;
import org.tagmata.dsl.internal.syntax.TokenTypes;

/**
 * The lexer of the generated content assist parser. It replaces the generated lexing with {@link ScriptScanner}.
 */
public class AssistLexer extends InternalTagmataLexer {
  private static final TokenTypes TYPES = new TokenTypes(InternalTagmataParser.tokenNames);

  private Scanner scanner = new Scanner("");

  @Override
  public void setCharStream(CharStream stream) {
    super.setCharStream(stream);
    scanner = TokenTypes.scanner(stream);
  }

  @Override
  public Token nextToken() {
    return TYPES.next(scanner, input);
  }
}
