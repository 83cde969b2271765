package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * A span of a script that editors colour, with the style that selects its colour.
 */
public record Highlight(Span span, Style style) {
  /**
   * Returns the highlights of a text, ordered by offset. The text need not parse.
   */
  public static List<Highlight> of(Tokens tokens) {
    var skim = new Skim(tokens);
    var highlights = new ArrayList<Highlight>();
    for (int index = 0; index < tokens.size(); index++) {
      var style = style(skim, index);
      if (style != null) {
        highlights.add(new Highlight(Span.of(tokens.get(index)), style));
      }
    }
    tokens.comments().forEach(each -> highlights.add(new Highlight(Span.of(each), Style.COMMENT)));
    highlights.sort(Comparator.comparingInt(each -> each.span().offset()));
    return highlights;
  }

  private static @Nullable Style style(Skim skim, int index) {
    var token = skim.tokens().get(index);
    return switch (token.kind()) {
      case NUMBER -> Style.NUMBER;
      case STRING -> Style.TEXT;
      case STRAY ->
          token.text().startsWith("/*")
              ? Style.COMMENT
              : token.text().startsWith("\"") ? Style.TEXT : null;
      case WORD -> wordStyle(skim, index);
      default -> null;
    };
  }

  private static @Nullable Style wordStyle(Skim skim, int index) {
    var tokens = skim.tokens();
    if (skim.isKeyword(index) || skim.isSetting(index)) {
      return Style.KEYWORD;
    }
    if (skim.isDeclaration(index)) {
      return Style.DECLARATION;
    }
    if (tokens.get(index + 1).is(":")) {
      return Style.PARAMETER;
    }
    var last = tokens.get(index - 1);
    boolean jointKind =
        last.is(":") && index == skim.statement(index) + 3 && tokens.get(index - 3).is("joint");
    return jointKind || (tokens.get(index + 1).is("(") && !last.is("->", "creature"))
        ? Style.WORD
        : null;
  }

  /**
   * The syntactic category of a highlight. Its name selects a colour of the workbench's theme, and its ordinal a semantic token type of the language server.
   */
  public enum Style {
    KEYWORD,
    /**
     * A word of the catalog, such as {@code box} or {@code tanh}.
     */
    WORD,
    PARAMETER,
    DECLARATION,
    NUMBER,
    TEXT,
    COMMENT
  }
}
