package org.tagmata.dsl.internal.print;

import java.util.ArrayDeque;

/**
 * Breaks one statement into lines, filling each as far as it goes. The statement is text with marks
 * in it; they are control characters, which no name or quoted text holds.
 */
final class Layout {
  static final int WIDTH = 100;
  static final int INDENT = 4;

  /** A space at which the line may break. */
  static final char BREAK = 1;

  /** Starts what stands in brackets, whose lines are indented from the line that opens it. */
  static final char NEST = 2;

  /** Starts a part that is kept on one line if it can be. */
  static final char GROUP = 3;

  static final char END = 4;

  private Layout() {}

  /** The statement on one line. */
  static String flat(CharSequence marked) {
    var text = new StringBuilder(marked.length());
    for (int at = 0; at < marked.length(); at++) {
      char each = marked.charAt(at);
      if (each > END || each == BREAK) {
        text.append(each == BREAK ? ' ' : each);
      }
    }
    return text.toString();
  }

  static void write(String marked, int indent, StringBuilder out) {
    var indents = new ArrayDeque<Integer>();
    int continuation = indent + INDENT;
    int lineIndent = indent;
    int lineStart = out.length();
    out.append(" ".repeat(indent));
    for (int at = 0; at < marked.length(); at++) {
      char each = marked.charAt(at);
      if (each == NEST || each == GROUP) {
        indents.push(continuation);
        continuation = each == NEST ? lineIndent + INDENT : continuation;
      } else if (each == END) {
        continuation = indents.pop();
      } else if (each != BREAK) {
        out.append(each);
      } else if (out.length() - lineStart + 1 + reach(marked, at + 1) <= WIDTH) {
        out.append(' ');
      } else {
        lineStart = out.append('\n').length();
        lineIndent = continuation;
        out.append(" ".repeat(lineIndent));
      }
    }
    out.append('\n');
  }

  /** The width up to the next break that is not inside a part which starts on the way. */
  private static int reach(String marked, int from) {
    int width = 0;
    int depth = 0;
    for (int at = from; at < marked.length() && width <= WIDTH; at++) {
      char each = marked.charAt(at);
      if (each == NEST || each == GROUP) {
        depth++;
      } else if (each == END) {
        depth = Math.max(0, depth - 1);
      } else if (each == BREAK && depth == 0) {
        break;
      } else {
        width++;
      }
    }
    return width;
  }
}
