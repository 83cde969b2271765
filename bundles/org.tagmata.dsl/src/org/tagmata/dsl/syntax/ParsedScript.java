package org.tagmata.dsl.syntax;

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
import org.tagmata.dsl.internal.syntax.DecimalCommas;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Script;

/**
 * The result of parsing a script: its tokens, its model and its first syntax error. Later errors
 * mostly follow from the first, so they are not reported.
 *
 * @param tokens the tokens of the text
 * @param result Xtext's parse result, or null if the text was rejected before parsing
 * @param error the first syntax error, or null if there is none
 */
public record ParsedScript(
    TokenList tokens, @Nullable IParseResult result, @Nullable SyntaxError error) {
  /** Parses any text, and never throws because of it. This method is thread-safe. */
  public static ParsedScript parse(String text) {
    if (text.length() > SyntaxLimits.MAX_FILE_BYTES) {
      return unreadable(SyntaxLimits.TOO_LARGE);
    }
    if (text.indexOf('\0') >= 0) {
      return unreadable("this is a binary file, not a script; save it as plain text");
    }
    var tokens = new TokenList(text);
    var limitError = SyntaxLimits.checkVersion(tokens).or(() -> SyntaxLimits.checkDepth(tokens));
    if (limitError.isPresent()) {
      return new ParsedScript(tokens, null, limitError.get());
    }
    var result = ScriptParser.SHARED.parse(new StringReader(text));
    if (!result.hasSyntaxErrors() && tokens.size() > 0) {
      return new ParsedScript(tokens, result, DecimalCommas.firstCertain(tokens).orElse(null));
    }
    var grammar = ScriptParser.SHARED.getGrammarAccess().getGrammar();
    var firstError =
        SyntaxErrorExplainer.explainFirst(tokens, grammar)
            .orElseGet(() -> valueConversionError(result));
    // The text after a decimal comma may be misread and cause an error, so an earlier comma is
    // reported instead.
    var comma =
        DecimalCommas.firstCertain(tokens)
            .filter(commaError -> commaError.span().offset() <= firstError.span().offset());
    return new ParsedScript(tokens, result, comma.orElse(firstError));
  }

  /** Returns an empty script with an error, which stands for a file that cannot be read. */
  public static ParsedScript unreadable(String message) {
    return new ParsedScript(
        new TokenList(""), null, new SyntaxError(new TextSpan(0, 0), message, null));
  }

  /**
   * Returns the model. After a syntax error it is whatever the parser recovered, and any part may
   * be missing.
   */
  public Script script() {
    return result != null && result.getRootASTElement() instanceof Script script
        ? script
        : ModelFactory.eINSTANCE.createScript();
  }

  /**
   * Returns the span of an element in the text that it was parsed from; empty if it was not parsed.
   */
  public static Optional<TextSpan> span(EObject element) {
    return Optional.ofNullable(NodeModelUtils.getNode(element)).map(ParsedScript::nodeSpan);
  }

  /**
   * Returns the span of one value of an element's feature. A negative index covers all its values.
   */
  public static Optional<TextSpan> span(EObject element, EStructuralFeature feature, int index) {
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
        .flatMap(first -> last.map(each -> new TextSpan(first.offset(), each.end())));
  }

  private static Optional<TextSpan> spanOf(Object value) {
    return value instanceof INode node ? Optional.of(nodeSpan(node)) : span((EObject) value);
  }

  // Not an overload of span: Eclipse would then want Xtext on the class path of every caller.
  private static TextSpan nodeSpan(INode node) {
    var region = node.getTextRegion();
    return new TextSpan(region.getOffset(), region.getOffset() + region.getLength());
  }

  private static SyntaxError valueConversionError(IParseResult result) {
    var node = result.getSyntaxErrors().iterator().next();
    return new SyntaxError(nodeSpan(node), node.getSyntaxErrorMessage().getMessage(), null);
  }
}
