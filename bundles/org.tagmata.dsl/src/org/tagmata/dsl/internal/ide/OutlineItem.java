package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * A statement in the outline of a script.
 * @param kind the statement's keyword, or "neuron", "output", "actuator" or "clause"
 * @param name the name that the statement declares, or else its first word
 * @param detail the text that follows the name, shortened
 * @param span the whole statement
 * @param nameSpan the text to select when the item is chosen
 * @param children the statements in the item's block
 */
public record OutlineItem(
    String kind, String name, String detail, Span span, Span nameSpan, List<OutlineItem> children) {
  private static final int LONGEST_DETAIL = 60;

  /**
   * Returns the top-level items of a text. The text need not parse.
   */
  public static List<OutlineItem> of(Tokens tokens) {
    return within(new Skim(tokens), -1, tokens.size(), 0);
  }

  private static List<OutlineItem> within(Skim skim, int open, int end, int depth) {
    var items = new ArrayList<OutlineItem>();
    int first = -1;
    // No valid script has blocks more than three deep.
    for (int index = open + 1; index <= end && depth <= 3; index++) {
      if (index == end || (skim.statement(index) == index && skim.tokens().parent(index) == open)) {
        if (first >= 0 && !kind(skim, first).isEmpty()) {
          items.add(item(skim, first, index - 1, depth));
        }
        first = index;
      }
    }
    return items;
  }

  private static String kind(Skim skim, int first) {
    var token = skim.tokens().get(first);
    String block = skim.block(first);
    if (token.kind() != Kind.WORD) {
      return "";
    }
    if (!skim.isKeyword(first)) {
      String line = skim.tokens().get(first + 1).is("=") ? "neuron" : "output";
      return block.equals("joint")
          ? "actuator"
          : block.equals("brain") && equalsSign(skim, first) > 0 ? line : "";
    }
    if (token.is("brain") || skim.isDeclaration(first + 1)) {
      return token.text();
    }
    return Skim.isExperiment(block) ? "clause" : "";
  }

  private static int equalsSign(Skim skim, int first) {
    for (int index = first;
        index < skim.tokens().size() && skim.statement(index) == first;
        index++) {
      if (skim.tokens().get(index).is("=")) {
        return index;
      }
    }
    return -1;
  }

  private static OutlineItem item(Skim skim, int first, int last, int depth) {
    var tokens = skim.tokens();
    /**
     * Returns the kind of the statement that starts at a token; empty if the outline omits it.
     */
    String kind = kind(skim, first);
    int from =
        skim.isKeyword(first) && skim.isDeclaration(first + 1) && first < last ? first + 1 : first;
    int to = kind.equals("output") ? equalsSign(skim, first) - 1 : from;
    int brace = to + 1;
    while (brace <= last && !tokens.get(brace).is("{")) {
      brace++;
    }
    int start = to + (tokens.get(to + 1).is(":", "=") ? 2 : 1);
    String detail =
        start < brace
            ? Span.of(tokens.get(start), tokens.get(brace - 1))
                .in(tokens.text())
                .replaceAll("\\s+", " ")
            : "";
    var name = Span.of(tokens.get(from), tokens.get(to));
    int close = brace > last || tokens.partner(brace) < 0 ? last + 1 : tokens.partner(brace);
    return new OutlineItem(
        kind,
        name.in(tokens.text()),
        detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail,
        Span.of(tokens.get(first), tokens.get(last)),
        name,
        brace > last ? List.of() : within(skim, brace, close, depth + 1));
  }
}
