package org.tagmata.dsl.ide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * A range of whole lines of a script, for folding and for commenting out.
 *
 * @param first the first line, counted from 1
 * @param last the last line, inclusive
 */
public record LineRange(int first, int last) {
  /**
   * Returns the ranges that can fold: bracket pairs and block comments that cover several lines. Of
   * those that start on one line, only the longest is returned.
   */
  public static List<LineRange> folds(TokenList tokens) {
    var folds = new ArrayList<LineRange>();
    for (int index = 0; index < tokens.size(); index++) {
      if (tokens.matchingBracket(index) > index) {
        folds.add(
            new LineRange(
                tokens.lineOfToken(index), tokens.lineOfToken(tokens.matchingBracket(index))));
      }
    }
    tokens
        .comments()
        .forEach(
            each ->
                folds.add(
                    new LineRange(
                        tokens.lineAtOffset(each.offset()), tokens.lineAtOffset(each.end()))));
    folds.sort(Comparator.comparingInt(LineRange::first).thenComparingInt(each -> -each.last));
    var kept = new ArrayList<LineRange>();
    for (var fold : folds) {
      if (fold.first < fold.last
          && (kept.isEmpty() || kept.get(kept.size() - 1).first < fold.first)) {
        kept.add(fold);
      }
    }
    return kept;
  }

  /**
   * Returns the lines that a selection touches. A line at whose very start the selection ends is
   * left out.
   */
  public static LineRange of(TokenList tokens, TextSpan selection) {
    return new LineRange(
        tokens.lineAtOffset(selection.offset()),
        tokens.lineAtOffset(Math.max(selection.offset(), selection.end() - 1)));
  }

  /**
   * Returns the edits that comment these lines out, or uncomment them if all but the blank ones are
   * comments.
   */
  public List<ScriptEdit> toggleComment(TokenList tokens) {
    String text = tokens.text();
    var nonBlankLines =
        IntStream.rangeClosed(first, last)
            .filter(line -> !lineText(tokens, line).isBlank())
            .boxed()
            .toList();
    if (nonBlankLines.stream().allMatch(line -> lineText(tokens, line).strip().startsWith("//"))) {
      return nonBlankLines.stream()
          .map(line -> text.indexOf("//", tokens.lineStart(line)))
          .map(
              at -> new ScriptEdit(new TextSpan(at, at + (text.startsWith("// ", at) ? 3 : 2)), ""))
          .toList();
    }
    int indent =
        nonBlankLines.stream()
            .map(line -> lineText(tokens, line))
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    return nonBlankLines.stream()
        .map(line -> tokens.lineStart(line) + indent)
        .map(at -> new ScriptEdit(new TextSpan(at, at), "// "))
        .toList();
  }

  private static String lineText(TokenList tokens, int line) {
    return tokens.text().substring(tokens.lineStart(line), tokens.lineStart(line + 1));
  }
}
