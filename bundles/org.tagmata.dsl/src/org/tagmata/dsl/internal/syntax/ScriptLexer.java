package org.tagmata.dsl.internal.syntax;

import org.antlr.runtime.CharStream;
import org.tagmata.dsl.internal.parser.antlr.internal.InternalTagmataLexer;
import org.tagmata.dsl.internal.parser.antlr.internal.InternalTagmataParser;

/**
 * The lexer of the generated parser. It replaces the generated lexing with {@link ScriptScanner}.
 */
public class ScriptLexer extends InternalTagmataLexer {
  public static final AntlrTokenAdapter TOKEN_ADAPTER =
      new AntlrTokenAdapter(InternalTagmataParser.tokenNames);

  private ScriptScanner scanner = new ScriptScanner("");

  @Override
  public void setCharStream(CharStream stream) {
    super.setCharStream(stream);
    scanner = AntlrTokenAdapter.scanner(stream);
  }

  @Override
  public org.antlr.runtime.Token nextToken() {
    return TOKEN_ADAPTER.next(scanner, input);
  }
}
