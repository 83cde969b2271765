package org.tagmata.dsl.internal.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tagmata.dsl.syntax.SyntaxError;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Finds commas that may have been meant as decimal points, as in {@code 0,5}. There are three
 * grades: a <em>candidate</em> could be replaced by a point, a <em>suspect</em> probably should be,
 * and a <em>certain</em> one can hardly be a separator.
 */
public final class DecimalCommas {
  private static final Pattern INTEGER_PART = Pattern.compile("[0-9]+");
  private static final Pattern FRACTION_PART = Pattern.compile("[0-9][^.]*");
  private static final Pattern LEADING_ZERO = Pattern.compile("0[0-9].*");

  private static final Pattern LEADING_GROUP = Pattern.compile("[1-9][0-9]{0,2}");
  private static final Pattern THOUSANDS_GROUP = Pattern.compile("[0-9]{3}([^0-9].*)?");

  private DecimalCommas() {}

  /** Returns whether a token is a comma between digits that a point could replace. */
  public static boolean isCandidate(TokenList tokens, int index) {
    var comma = tokens.get(index);
    var left = tokens.get(index - 1);
    var right = tokens.get(index + 1);
    return comma.is(",")
        && left.touches(comma)
        && comma.touches(right)
        && INTEGER_PART.matcher(left.text()).matches()
        && (FRACTION_PART.matcher(right.text()).matches()
            || right.text().matches("0[0-9]{2}\\..*"));
  }

  /**
   * Returns the token indices of the candidates that look more like a point than a separator.
   * {@code (1,0,0)} is just a tight style, but the writer of {@code (0,5, 1)} puts a space after
   * separators.
   */
  public static Set<Integer> suspects(TokenList tokens) {
    var spacedLists = new HashSet<Integer>();
    var commasPerList = new HashMap<Integer, Integer>();
    for (int index = 0; index < tokens.size(); index++) {
      if (tokens.get(index).is(",")) {
        commasPerList.merge(tokens.enclosingBracket(index), 1, Integer::sum);
        if (!tokens.get(index).touches(tokens.get(index + 1)) && !tokens.startsLine(index + 1)) {
          spacedLists.add(tokens.enclosingBracket(index));
        }
      }
    }
    var suspects = new HashSet<Integer>();
    for (int index = 0; index < tokens.size(); index++) {
      int list = tokens.enclosingBracket(index);
      if (isCandidate(tokens, index)
          && !tokens.get(list - 1).is("@")
          && (spacedLists.contains(list)
              || tokens.get(list).is("{")
              || (commasPerList.getOrDefault(list, 0) == 1 && tokens.get(index - 1).is("0")))) {
        suspects.add(index);
      }
    }
    return suspects;
  }

  /**
   * Returns an error for the first certain decimal comma, as in {@code a: 1,5} or {@code 0,05}.
   * Such text may well parse.
   */
  public static Optional<SyntaxError> firstCertain(TokenList tokens) {
    return IntStream.range(0, tokens.size())
        .filter(index -> isCertain(tokens, index))
        .mapToObj(index -> errorAt(tokens, index, true))
        .findFirst();
  }

  public static boolean isCertain(TokenList tokens, int index) {
    return isCandidate(tokens, index)
        && (tokens.get(index - (tokens.get(index - 2).is("-") ? 3 : 2)).is(":")
            || LEADING_ZERO.matcher(tokens.get(index + 1).text()).matches());
  }

  /**
   * Returns the error for a candidate comma, worded as a fact if it is certain and as a hint
   * otherwise.
   */
  public static SyntaxError errorAt(TokenList tokens, int comma, boolean certain) {
    var left = tokens.get(comma - 1);
    var right = tokens.get(comma + 1);
    int last = comma + 1;
    while (isCandidate(tokens, last + 1)
        && THOUSANDS_GROUP.matcher(tokens.get(last + 2).text()).matches()) {
      last += 2;
    }
    if (certain
        && LEADING_GROUP.matcher(left.text()).matches()
        && THOUSANDS_GROUP.matcher(right.text()).matches()) {
      return thousandsSeparatorError(
          TextSpan.of(left, tokens.get(last)),
          tokens.text(),
          last == comma + 1 && !right.text().contains("."));
    }
    String written = left.text() + "," + right.text();
    String corrected = left.text() + "." + right.text();
    String message =
        certain
            ? "'%s' has a decimal comma; write %s, with a point".formatted(written, corrected)
            : "'%s' is read as two values; for a decimal write %s, else put a space after the comma"
                .formatted(written, corrected);
    return new SyntaxError(TextSpan.of(left, right), message, corrected);
  }

  /**
   * Returns the error for commas that group thousands. A single comma before three digits may also
   * be a decimal one, so that case gets no quick fix.
   */
  private static SyntaxError thousandsSeparatorError(
      TextSpan span, String text, boolean ambiguous) {
    String written = span.textIn(text);
    String withoutCommas = written.replace(",", "");
    return ambiguous
        ? new SyntaxError(
            span,
            "a number has no comma; for '%s' write %s, or %s if the comma is a decimal one"
                .formatted(written, withoutCommas, written.replace(',', '.')),
            null)
        : new SyntaxError(
            span,
            "for '%s' write %s, without the commas".formatted(written, withoutCommas),
            withoutCommas);
  }
}
