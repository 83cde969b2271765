package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.dsl.internal.print.Formatter;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Replaces a span of a script with new text. A list of edits is ordered by offset, and all its spans refer to the text before any edit.
 * @param span the text to replace
 * @param text the replacement
 */
public record Edit(Span span, String text) {
  /**
   * Returns the text that results from applying a list of edits.
   */
  public static String apply(List<Edit> edits, String old) {
    var result = new StringBuilder();
    int done = 0;
    for (var edit : edits) {
      result.append(old, done, edit.span.offset()).append(edit.text);
      done = edit.span.end();
    }
    return result.append(old, done, old.length()).toString();
  }

  /**
   * Returns the edits that format a script. They change only the white space between tokens, so that carets, folds and markers stay where they are.
   */
  public static List<Edit> formatting(Syntax syntax) {
    var old = syntax.tokens();
    var tidy = new Tokens(Formatter.format(syntax));
    var edits = new ArrayList<Edit>();
    for (int index = 0; index <= old.size(); index++) {
      var gap = gapBefore(old, index);
      String text = gapBefore(tidy, index).in(tidy.text());
      if (!text.equals(gap.in(old.text()))) {
        edits.add(new Edit(gap, text));
      }
    }
    return edits;
  }

  private static Span gapBefore(Tokens tokens, int index) {
    return new Span(index == 0 ? 0 : tokens.get(index - 1).end(), tokens.get(index).offset());
  }
}
