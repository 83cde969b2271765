package org.tagmata.dsl.internal.syntax;

import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Script;

/**
 * The result of parsing a script: its tokens, its model and its first syntax error. Later errors mostly follow from the first, so they are not reported.
 * @param tokens the tokens of the text
 * @param result Xtext's parse result, or null if the text was rejected before parsing
 * @param error the first syntax error, or null if there is none
 */
public record Syntax(Tokens tokens, @Nullable IParseResult result, @Nullable Slip error) {
  /**
   * Parses any text, and never throws because of it. This method is thread-safe.
   */
  public static Syntax parse(String text) {
    if (text.length() > Limits.FILE_BYTES) {
      return refused(Limits.TOO_LARGE);
    }
    if (text.indexOf('\0') >= 0) {
      return refused("this is a binary file, not a script; save it as plain text");
    }
    var tokens = new Tokens(text);
    var refusal = Limits.version(tokens).or(() -> Limits.depth(tokens));
    if (refusal.isPresent()) {
      return new Syntax(tokens, null, refusal.get());
    }
    var result = ScriptParser.SHARED.parse(new StringReader(text));
    if (!result.hasSyntaxErrors() && tokens.size() > 0) {
      return new Syntax(tokens, result, DecimalCommas.certain(tokens).orElse(null));
    }
    var grammar = ScriptParser.SHARED.getGrammarAccess().getGrammar();
    var first = SyntaxErrors.first(tokens, grammar).orElseGet(() -> badValue(result));
    // The text after a decimal comma may be misread and cause an error, so an earlier comma is
    // reported instead.
    var comma =
        DecimalCommas.certain(tokens).filter(slip -> slip.span().offset() <= first.span().offset());
    return new Syntax(tokens, result, comma.orElse(first));
  }

  /**
   * Returns an empty script with an error, which stands for a file that cannot be read.
   */
  public static Syntax refused(String message) {
    return new Syntax(new Tokens(""), null, new Slip(new Span(0, 0), message, null));
  }

  /**
   * Returns the model. After a syntax error it is whatever the parser recovered, and any part may be missing.
   */
  public Script script() {
    return result != null && result.getRootASTElement() instanceof Script script
        ? script
        : ModelFactory.eINSTANCE.createScript();
  }

  /**
   * Returns the span of an element in the text that it was parsed from; empty if it was not parsed.
   */
  public static Optional<Span> span(EObject element) {
    return Optional.ofNullable(NodeModelUtils.getNode(element)).map(Syntax::span);
  }

  /**
   * Returns the span of one value of an element's feature. A negative index covers all its values.
   */
  public static Optional<Span> span(EObject element, EStructuralFeature feature, int index) {
    if (!element.eClass().getEAllStructuralFeatures().contains(feature)) {
      return Optional.empty();
    }
    Object value = element.eGet(feature);
    List<?> values =
        feature instanceof EAttribute
            ? NodeModelUtils.findNodesForFeature(element, feature)
            : value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
    if (values.isEmpty() || index >= values.size()) {
      return Optional.empty();
    }
    var last = spanOf(values.get(index < 0 ? values.size() - 1 : index));
    return spanOf(values.get(Math.max(0, index)))
        .flatMap(first -> last.map(each -> new Span(first.offset(), each.end())));
  }

  private static Optional<Span> spanOf(Object value) {
    return value instanceof INode node ? Optional.of(span(node)) : span((EObject) value);
  }

  private static Span span(INode node) {
    var region = node.getTextRegion();
    return new Span(region.getOffset(), region.getOffset() + region.getLength());
  }

  private static Slip badValue(IParseResult result) {
    var node = result.getSyntaxErrors().iterator().next();
    return new Slip(span(node), node.getSyntaxErrorMessage().getMessage(), null);
  }
}
