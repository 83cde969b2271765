package org.tagmata.dsl.load;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.syntax.TextSpan;

/**
 * An error or a warning, with its position in a file.
 *
 * @param file the file that has the problem
 * @param error true for an error, false for a warning
 * @param line the line, counted from 1
 * @param column the column, counted from 1 in characters; a tab is one character
 * @param offset the offset in the decoded text, not counting a byte order mark
 * @param length the length of the text that is at fault
 * @param message the problem in plain words
 * @param replacement text that would correct the problem in place of the span, or null if none is
 *     known
 */
public record SourceDiagnostic(
    Path file,
    boolean error,
    int line,
    int column,
    int offset,
    int length,
    String message,
    @Nullable String replacement) {

  /** Returns the text that is at fault. */
  public TextSpan span() {
    return new TextSpan(offset, offset + length);
  }

  /** Returns "error" or "warning". */
  public String severity() {
    return error ? "error" : "warning";
  }

  /** Returns the diagnostic as compilers write it: {@code file:line:column: error: message}. */
  @Override
  public String toString() {
    return file + ":" + line + ":" + column + ": " + severity() + ": " + message;
  }
}
