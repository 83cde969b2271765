package org.tagmata.dsl.internal.ide;

import java.util.Optional;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Indents lines as they are typed, the way the formatter would.
 */
public final class Indents {
  private static final String STEP = "    ";

  private Indents() {}

  /**
   * Returns whether typing this text may change indentation, as a line end or a closing bracket does.
   */
  public static boolean concerns(String typed) {
    return typed.matches("\r\n?|[\n})\\]]");
  }

  /**
   * Returns the edit to make instead of putting {@code typed} over a selection, or empty if plain typing is right.
   */
  public static Optional<Typed> afterTyping(String text, Span selection, String typed) {
    var tokens = new Tokens(text);
    int next = tokens.indexAt(selection.offset());
    int open = tokens.openBefore(next);
    int lineStart = tokens.lineStart(tokens.line(selection.offset()));
    if (open < 0 || !concerns(typed)) {
      return Optional.empty();
    }
    String outer =
        indent(tokens, tokens.get(open).is("{") ? new Skim(tokens).statement(open) : open);
    if (!typed.isBlank()) {
      boolean alone = text.substring(lineStart, selection.offset()).isBlank();
      return alone && typed.equals(Tokens.closer(tokens.get(open)))
          ? Optional.of(
              new Typed(
                  new Edit(new Span(lineStart, selection.end()), outer + typed),
                  outer.length() + 1))
          : Optional.empty();
    }
    int end = selection.end();
    while (text.startsWith(" ", end) || text.startsWith("\t", end)) {
      end++;
    }
    var span = new Span(selection.offset(), end);
    String inner = typed + outer + STEP;
    if (tokens.get(next).offset() != end || !tokens.get(next).closes()) {
      return Optional.of(new Typed(new Edit(span, inner), inner.length()));
    }
    // Between a pair of brackets, the closing one moves down a further line.
    boolean between = open == next - 1 && tokens.get(open).offset() >= lineStart;
    String inserted = (between ? inner : "") + typed + outer;
    return Optional.of(
        new Typed(new Edit(span, inserted), between ? inner.length() : inserted.length()));
  }

  private static String indent(Tokens tokens, int index) {
    String line =
        tokens.text().substring(tokens.lineStart(tokens.lineOf(index)), tokens.get(index).end());
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  /**
   * The edit that replaces a keystroke.
   * @param edit the change to the script
   * @param caret the offset within the edit's text at which the caret goes
   */
  public record Typed(Edit edit, int caret) {}
}
