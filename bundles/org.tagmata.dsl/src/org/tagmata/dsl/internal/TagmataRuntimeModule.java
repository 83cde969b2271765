package org.tagmata.dsl.internal;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.tagmata.dsl.internal.syntax.ScriptLexer;
import org.tagmata.dsl.internal.syntax.ScriptValueConverter;

/**
 * The Guice bindings in which the language departs from Xtext's defaults: its lexer and its value
 * converter.
 */
public class TagmataRuntimeModule extends AbstractTagmataRuntimeModule {
  @Override
  public Class<? extends Lexer> bindLexer() {
    return ScriptLexer.class;
  }

  @Override
  public void configureRuntimeLexer(Binder binder) {
    binder
        .bind(Lexer.class)
        .annotatedWith(Names.named(LexerBindings.RUNTIME))
        .to(ScriptLexer.class);
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return ScriptValueConverter.class;
  }
}
