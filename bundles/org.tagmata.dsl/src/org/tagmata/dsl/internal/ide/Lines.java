package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * A range of whole lines of a script, for folding and for commenting out.
 * @param first the first line, counted from 1
 * @param last the last line, inclusive
 */
public record Lines(int first, int last) {
  /**
   * Returns the ranges that can fold: bracket pairs and block comments that cover several lines. Of those that start on one line, only the longest is returned.
   */
  public static List<Lines> folds(Tokens tokens) {
    var folds = new ArrayList<Lines>();
    for (int index = 0; index < tokens.size(); index++) {
      if (tokens.partner(index) > index) {
        folds.add(new Lines(tokens.lineOf(index), tokens.lineOf(tokens.partner(index))));
      }
    }
    tokens
        .comments()
        .forEach(each -> folds.add(new Lines(tokens.line(each.offset()), tokens.line(each.end()))));
    folds.sort(Comparator.comparingInt(Lines::first).thenComparingInt(each -> -each.last));
    var kept = new ArrayList<Lines>();
    for (var fold : folds) {
      if (fold.first < fold.last
          && (kept.isEmpty() || kept.get(kept.size() - 1).first < fold.first)) {
        kept.add(fold);
      }
    }
    return kept;
  }

  /**
   * Returns the lines that a selection touches. A line at whose very start the selection ends is left out.
   */
  public static Lines of(Tokens tokens, Span selection) {
    return new Lines(
        tokens.line(selection.offset()),
        tokens.line(Math.max(selection.offset(), selection.end() - 1)));
  }

  /**
   * Returns the edits that comment these lines out, or uncomment them if all but the blank ones are comments.
   */
  public List<Edit> toggleComment(Tokens tokens) {
    String text = tokens.text();
    var written =
        IntStream.rangeClosed(first, last)
            .filter(line -> !text(tokens, line).isBlank())
            .boxed()
            .toList();
    if (written.stream().allMatch(line -> text(tokens, line).strip().startsWith("//"))) {
      return written.stream()
          .map(line -> text.indexOf("//", tokens.lineStart(line)))
          .map(at -> new Edit(new Span(at, at + (text.startsWith("// ", at) ? 3 : 2)), ""))
          .toList();
    }
    int indent =
        written.stream()
            .map(line -> text(tokens, line))
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    return written.stream()
        .map(line -> tokens.lineStart(line) + indent)
        .map(at -> new Edit(new Span(at, at), "// "))
        .toList();
  }

  private static String text(Tokens tokens, int line) {
    return tokens.text().substring(tokens.lineStart(line), tokens.lineStart(line + 1));
  }
}
