package org.tagmata.dsl.internal.ide;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import org.eclipse.xtext.ide.LexerIdeBindings;
import org.eclipse.xtext.ide.editor.contentassist.antlr.internal.Lexer;

/** The Guice bindings in which content assist departs from Xtext's defaults: its lexer. */
public class TagmataIdeModule extends AbstractTagmataIdeModule {
  @Override
  public void configureContentAssistLexer(Binder binder) {
    binder
        .bind(Lexer.class)
        .annotatedWith(Names.named(LexerIdeBindings.CONTENT_ASSIST))
        .to(ContentAssistLexer.class);
  }
}
