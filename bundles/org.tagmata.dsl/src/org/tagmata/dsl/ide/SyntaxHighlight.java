package org.tagmata.dsl.ide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/** A span of a script that editors colour, with the style that selects its colour. */
public record SyntaxHighlight(TextSpan span, HighlightStyle style) {
  /** Returns the highlights of a text, ordered by offset. The text need not parse. */
  public static List<SyntaxHighlight> of(TokenList tokens) {
    var classifier = new TokenClassifier(tokens);
    var highlights = new ArrayList<SyntaxHighlight>();
    for (int index = 0; index < tokens.size(); index++) {
      var style = styleOf(classifier, index);
      if (style != null) {
        highlights.add(new SyntaxHighlight(TextSpan.of(tokens.get(index)), style));
      }
    }
    tokens
        .comments()
        .forEach(
            each -> highlights.add(new SyntaxHighlight(TextSpan.of(each), HighlightStyle.COMMENT)));
    highlights.sort(Comparator.comparingInt(each -> each.span().offset()));
    return highlights;
  }

  private static @Nullable HighlightStyle styleOf(TokenClassifier classifier, int index) {
    var token = classifier.tokens().get(index);
    return switch (token.kind()) {
      case NUMBER -> HighlightStyle.NUMBER;
      case STRING -> HighlightStyle.TEXT;
      case STRAY ->
          token.text().startsWith("/*")
              ? HighlightStyle.COMMENT
              : token.text().startsWith("\"") ? HighlightStyle.TEXT : null;
      case WORD -> wordStyle(classifier, index);
      default -> null;
    };
  }

  private static @Nullable HighlightStyle wordStyle(TokenClassifier classifier, int index) {
    var tokens = classifier.tokens();
    if (classifier.isKeyword(index) || classifier.isSetting(index)) {
      return HighlightStyle.KEYWORD;
    }
    if (classifier.isDeclaration(index)) {
      return HighlightStyle.DECLARATION;
    }
    if (tokens.get(index + 1).is(":")) {
      return HighlightStyle.PARAMETER;
    }
    var previous = tokens.get(index - 1);
    boolean jointKind =
        previous.is(":")
            && index == classifier.statementStart(index) + 3
            && tokens.get(index - 3).is("joint");
    return jointKind || (tokens.get(index + 1).is("(") && !previous.is("->", "creature"))
        ? HighlightStyle.WORD
        : null;
  }

  /**
   * The syntactic category of a highlight. Its name selects a colour of the workbench's theme, and
   * its ordinal a semantic token type of the language server.
   */
  public enum HighlightStyle {
    KEYWORD,
    /** A word of the catalog, such as {@code box} or {@code tanh}. */
    WORD,
    PARAMETER,
    DECLARATION,
    NUMBER,
    TEXT,
    COMMENT
  }
}
