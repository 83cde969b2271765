package org.tagmata.dsl.ide;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.dsl.print.ScriptFormatter;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Replaces a span of a script with new text. A list of edits is ordered by offset, and all its
 * spans refer to the text before any edit.
 *
 * @param span the text to replace
 * @param text the replacement
 */
public record ScriptEdit(TextSpan span, String text) {
  /** Returns the text that results from applying a list of edits. */
  public static String apply(List<ScriptEdit> edits, String original) {
    var result = new StringBuilder();
    int copiedUpTo = 0;
    for (var edit : edits) {
      result.append(original, copiedUpTo, edit.span.offset()).append(edit.text);
      copiedUpTo = edit.span.end();
    }
    return result.append(original, copiedUpTo, original.length()).toString();
  }

  /**
   * Returns the edits that format a script. They change only the white space between tokens, so
   * that carets, folds and markers stay where they are.
   */
  public static List<ScriptEdit> toFormat(ParsedScript parsed) {
    var original = parsed.tokens();
    var formatted = new TokenList(ScriptFormatter.format(parsed));
    var edits = new ArrayList<ScriptEdit>();
    for (int index = 0; index <= original.size(); index++) {
      var gap = gapBefore(original, index);
      String text = gapBefore(formatted, index).textIn(formatted.text());
      if (!text.equals(gap.textIn(original.text()))) {
        edits.add(new ScriptEdit(gap, text));
      }
    }
    return edits;
  }

  private static TextSpan gapBefore(TokenList tokens, int index) {
    return new TextSpan(index == 0 ? 0 : tokens.get(index - 1).end(), tokens.get(index).offset());
  }
}
