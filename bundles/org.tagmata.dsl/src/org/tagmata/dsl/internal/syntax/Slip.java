package org.tagmata.dsl.internal.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A syntax error in a script.
 * @param span the text that is at fault
 * @param message the error in plain words
 * @param replacement text that would correct the error in place of the span, or null if none is known
 */
public record Slip(Span span, String message, @Nullable String replacement) {
  Slip(Token token, String message) {
    this(Span.of(token), message, null);
  }

  Slip(Token token, String message, String replacement) {
    this(Span.of(token), message, replacement);
  }
}
