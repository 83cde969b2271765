package org.tagmata.diagram.internal.edit;

/** Says why a change cannot be made. Nothing has been changed. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The reason is a sentence for the user. */
  public Refusal(String reason) {
    super(reason);
  }
}
