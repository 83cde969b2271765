package org.tagmata.dsl.internal.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A fault in the form of a script.
 *
 * @param replacement text for the span that mends it, if that is known
 */
public record Slip(Span span, String message, @Nullable String replacement) {
  Slip(Token token, String message) {
    this(Span.of(token), message, null);
  }

  Slip(Token token, String message, String replacement) {
    this(Span.of(token), message, replacement);
  }
}
