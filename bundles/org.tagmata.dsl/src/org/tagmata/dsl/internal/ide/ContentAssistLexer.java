package org.tagmata.dsl.internal.ide;

import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.tagmata.dsl.internal.ide.contentassist.antlr.internal.InternalTagmataLexer;
import org.tagmata.dsl.internal.ide.contentassist.antlr.internal.InternalTagmataParser;
import org.tagmata.dsl.internal.syntax.AntlrTokenAdapter;
import org.tagmata.dsl.internal.syntax.ScriptScanner;

/**
 * The lexer of the generated content assist parser. It replaces the generated lexing with {@link
 * ScriptScanner}.
 */
public class ContentAssistLexer extends InternalTagmataLexer {
  private static final AntlrTokenAdapter TOKEN_ADAPTER =
      new AntlrTokenAdapter(InternalTagmataParser.tokenNames);

  private ScriptScanner scanner = new ScriptScanner("");

  @Override
  public void setCharStream(CharStream stream) {
    super.setCharStream(stream);
    scanner = AntlrTokenAdapter.scanner(stream);
  }

  @Override
  public Token nextToken() {
    return TOKEN_ADAPTER.next(scanner, input);
  }
}
