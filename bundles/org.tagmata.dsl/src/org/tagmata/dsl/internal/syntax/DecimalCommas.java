package org.tagmata.dsl.internal.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds commas that may have been meant as decimal points, as in {@code 0,5}. There are three grades: a <em>candidate</em> could be replaced by a point, a <em>suspect</em> probably should be, and a <em>certain</em> one can hardly be a separator.
 */
public final class DecimalCommas {
  private static final Pattern WHOLE = Pattern.compile("[0-9]+");
  private static final Pattern FRACTION = Pattern.compile("[0-9][^.]*");
  private static final Pattern LEADING_ZERO = Pattern.compile("0[0-9].*");

  private static final Pattern LEADING_GROUP = Pattern.compile("[1-9][0-9]{0,2}");
  private static final Pattern GROUP = Pattern.compile("[0-9]{3}([^0-9].*)?");

  private DecimalCommas() {}

  /**
   * Returns whether a token is a comma between digits that a point could replace.
   */
  public static boolean isCandidate(Tokens tokens, int index) {
    var comma = tokens.get(index);
    var left = tokens.get(index - 1);
    var right = tokens.get(index + 1);
    return comma.is(",")
        && left.touches(comma)
        && comma.touches(right)
        && WHOLE.matcher(left.text()).matches()
        && (FRACTION.matcher(right.text()).matches() || right.text().matches("0[0-9]{2}\\..*"));
  }

  /**
   * Returns the token indices of the candidates that look more like a point than a separator. {@code (1,0,0)} is just a tight style, but the writer of {@code (0,5, 1)} puts a space after separators.
   */
  public static Set<Integer> suspects(Tokens tokens) {
    var spaced = new HashSet<Integer>();
    var commas = new HashMap<Integer, Integer>();
    for (int index = 0; index < tokens.size(); index++) {
      if (tokens.get(index).is(",")) {
        commas.merge(tokens.parent(index), 1, Integer::sum);
        if (!tokens.get(index).touches(tokens.get(index + 1)) && !tokens.startsLine(index + 1)) {
          spaced.add(tokens.parent(index));
        }
      }
    }
    var suspects = new HashSet<Integer>();
    for (int index = 0; index < tokens.size(); index++) {
      int list = tokens.parent(index);
      if (isCandidate(tokens, index)
          && !tokens.get(list - 1).is("@")
          && (spaced.contains(list)
              || tokens.get(list).is("{")
              || (commas.getOrDefault(list, 0) == 1 && tokens.get(index - 1).is("0")))) {
        suspects.add(index);
      }
    }
    return suspects;
  }

  /**
   * Returns an error for the first certain decimal comma, as in {@code a: 1,5} or {@code 0,05}. Such text may well parse.
   */
  static Optional<Slip> certain(Tokens tokens) {
    return IntStream.range(0, tokens.size())
        .filter(index -> isCertain(tokens, index))
        .mapToObj(index -> slip(tokens, index, true))
        .findFirst();
  }

  static boolean isCertain(Tokens tokens, int index) {
    return isCandidate(tokens, index)
        && (tokens.get(index - (tokens.get(index - 2).is("-") ? 3 : 2)).is(":")
            || LEADING_ZERO.matcher(tokens.get(index + 1).text()).matches());
  }

  /**
   * Returns the error for a candidate comma, worded as a fact if it is certain and as a hint otherwise.
   */
  public static Slip slip(Tokens tokens, int comma, boolean certain) {
    var left = tokens.get(comma - 1);
    var right = tokens.get(comma + 1);
    int last = comma + 1;
    while (isCandidate(tokens, last + 1) && GROUP.matcher(tokens.get(last + 2).text()).matches()) {
      last += 2;
    }
    if (certain
        && LEADING_GROUP.matcher(left.text()).matches()
        && GROUP.matcher(right.text()).matches()) {
      return thousands(
          Span.of(left, tokens.get(last)),
          tokens.text(),
          last == comma + 1 && !right.text().contains("."));
    }
    String written = left.text() + "," + right.text();
    String meant = left.text() + "." + right.text();
    String message =
        certain
            ? "'%s' has a decimal comma; write %s, with a point".formatted(written, meant)
            : "'%s' is read as two values; for a decimal write %s, else put a space after the comma"
                .formatted(written, meant);
    return new Slip(Span.of(left, right), message, meant);
  }

  /**
   * Returns the error for commas that group thousands. A single comma before three digits may also be a decimal one, so that case gets no quick fix.
   */
  private static Slip thousands(Span span, String text, boolean ambiguous) {
    String written = span.in(text);
    String whole = written.replace(",", "");
    return ambiguous
        ? new Slip(
            span,
            "a number has no comma; for '%s' write %s, or %s if the comma is a decimal one"
                .formatted(written, whole, written.replace(',', '.')),
            null)
        : new Slip(span, "for '%s' write %s, without the commas".formatted(written, whole), whole);
  }
}
