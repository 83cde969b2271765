package org.tagmata.dsl.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A syntax error in a script.
 *
 * @param span the text that is at fault
 * @param message the error in plain words
 * @param replacement text that would correct the error in place of the span, or null if none is
 *     known
 */
public record SyntaxError(TextSpan span, String message, @Nullable String replacement) {
  SyntaxError(ScriptToken token, String message) {
    this(TextSpan.of(token), message, null);
  }

  SyntaxError(ScriptToken token, String message, String replacement) {
    this(TextSpan.of(token), message, replacement);
  }
}
