package org.tagmata.dsl.internal.read;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * An error or a warning at its place in a file.
 *
 * @param line from 1
 * @param column from 1, in characters; a tab is one
 * @param offset in the decoded text, after any byte order mark
 * @param replacement text for the span that would mend it, if that is known
 */
public record Diagnostic(
    Path file,
    boolean error,
    int line,
    int column,
    int offset,
    int length,
    String message,
    @Nullable String replacement) {

  public Span span() {
    return new Span(offset, offset + length);
  }

  public String severity() {
    return error ? "error" : "warning";
  }

  /** As compilers write it: {@code file:line:column: error: message}. */
  @Override
  public String toString() {
    return file + ":" + line + ":" + column + ": " + severity() + ": " + message;
  }
}
