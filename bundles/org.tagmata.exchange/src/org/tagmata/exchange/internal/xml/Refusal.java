package org.tagmata.exchange.internal.xml;

import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * An error in a model that ends its import. The message gives the cause and, where there is one, the remedy.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Place place;

  public Refusal(Place place, String message) {
    super(message);
    this.place = place;
  }

  public Diagnostic diagnostic() {
    return place.diagnostic(true, String.valueOf(getMessage()));
  }
}
