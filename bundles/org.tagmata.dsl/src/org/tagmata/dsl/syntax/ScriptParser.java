package org.tagmata.dsl.syntax;

import org.antlr.runtime.CharStream;
import org.antlr.runtime.TokenSource;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.antlr.AntlrTokenDefProvider;
import org.eclipse.xtext.parser.antlr.AntlrTokenToStringConverter;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.UnorderedGroupHelper;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;
import org.tagmata.dsl.internal.parser.antlr.TagmataAntlrTokenFileProvider;
import org.tagmata.dsl.internal.parser.antlr.TagmataParser;
import org.tagmata.dsl.internal.services.TagmataGrammarAccess;
import org.tagmata.dsl.internal.syntax.ScriptLexer;
import org.tagmata.dsl.internal.syntax.ScriptValueConverter;
import org.tagmata.model.ModelPackage;

/**
 * The generated parser, with its dependencies set by hand: Xtext's injector would load a thousand
 * classes that parsing does not need. It keeps no state between parses, so all threads share one
 * instance.
 */
final class ScriptParser extends TagmataParser {
  static final ScriptParser SHARED = new ScriptParser();

  private ScriptParser() {
    // The serialised grammar refers to these two EMF packages.
    EPackage.Registry.INSTANCE.putIfAbsent(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
    EPackage.Registry.INSTANCE.putIfAbsent(XtextPackage.eNS_URI, XtextPackage.eINSTANCE);
    Resource.Factory.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .putIfAbsent("xtextbin", new BinaryGrammarResourceFactoryImpl());
    var grammar =
        new TagmataGrammarAccess(
            new GrammarProvider("org.tagmata.dsl.internal.Tagmata", XtextResourceSet::new));
    setGrammarAccess(grammar);
    var tokens = new AntlrTokenDefProvider();
    tokens.setAntlrTokenFileProvider(new TagmataAntlrTokenFileProvider());
    setTokenDefProvider(tokens);
    var elementFactory = new ElementFactory();
    elementFactory.setConverterService(new ScriptValueConverter());
    setElementFactory(elementFactory);
    setSyntaxErrorProvider(new SyntaxErrorMessageProvider());
    var groups = new UnorderedGroupHelper.Collector(grammar);
    setUnorderedGroupHelper(() -> new UnorderedGroupHelper(groups));
  }

  @Override
  protected TokenSource createLexer(CharStream stream) {
    var lexer = new ScriptLexer();
    lexer.setCharStream(stream);
    return lexer;
  }

  @Override
  protected NodeModelBuilder createNodeModelBuilder() {
    return new NodeModelBuilder();
  }

  /** Xtext's element factory with a token converter, for which the base class has no setter. */
  private static final class ElementFactory extends DefaultEcoreElementFactory {
    private final AntlrTokenToStringConverter converter = new AntlrTokenToStringConverter();

    @Override
    protected Object getTokenAsStringIfPossible(Object value) {
      return converter.getTokenAsStringIfPossible(value);
    }
  }
}
