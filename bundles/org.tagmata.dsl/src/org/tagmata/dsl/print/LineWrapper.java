package org.tagmata.dsl.print;

import java.util.ArrayDeque;

/**
 * Wraps one statement to the line width, filling each line greedily. The statement is text with
 * layout marks, much like the input of Oppen's (1980) pretty printer. The marks are control
 * characters, which no name or quoted text can hold.
 */
final class LineWrapper {
  static final int WIDTH = 100;
  static final int INDENT = 4;

  /** Marks a space at which the line may break. */
  static final char BREAK = 1;

  /**
   * Marks the start of a bracket's contents, whose further lines are indented from the line of the
   * bracket.
   */
  static final char NEST = 2;

  /** Marks the start of a part that is kept on one line if it fits. */
  static final char GROUP = 3;

  /** Marks the end of the innermost {@link #NEST} or {@link #GROUP}. */
  static final char END = 4;

  private LineWrapper() {}

  /** Returns marked text as a single line, without its marks. */
  static String onOneLine(CharSequence marked) {
    var text = new StringBuilder(marked.length());
    for (int index = 0; index < marked.length(); index++) {
      char character = marked.charAt(index);
      if (character > END || character == BREAK) {
        text.append(character == BREAK ? ' ' : character);
      }
    }
    return text.toString();
  }

  /**
   * Appends marked text as wrapped lines, of which the first is indented by {@code indent} columns.
   */
  static void write(String marked, int indent, StringBuilder out) {
    var indents = new ArrayDeque<Integer>();
    int continuation = indent + INDENT;
    int lineIndent = indent;
    int lineStart = out.length();
    out.append(" ".repeat(indent));
    for (int index = 0; index < marked.length(); index++) {
      char character = marked.charAt(index);
      if (character == NEST || character == GROUP) {
        indents.push(continuation);
        continuation = character == NEST ? lineIndent + INDENT : continuation;
      } else if (character == END) {
        continuation = indents.pop();
      } else if (character != BREAK) {
        out.append(character);
      } else if (out.length() - lineStart + 1 + widthToNextBreak(marked, index + 1) <= WIDTH) {
        out.append(' ');
      } else {
        lineStart = out.append('\n').length();
        lineIndent = continuation;
        out.append(" ".repeat(lineIndent));
      }
    }
    out.append('\n');
  }

  /**
   * Returns the width of the text up to the next break, skipping breaks inside groups that start on
   * the way.
   */
  private static int widthToNextBreak(String marked, int from) {
    int width = 0;
    int depth = 0;
    for (int index = from; index < marked.length() && width <= WIDTH; index++) {
      char character = marked.charAt(index);
      if (character == NEST || character == GROUP) {
        depth++;
      } else if (character == END) {
        depth = Math.max(0, depth - 1);
      } else if (character == BREAK && depth == 0) {
        break;
      } else {
        width++;
      }
    }
    return width;
  }
}
