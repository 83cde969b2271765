package org.tagmata.diagram.edit;

/** Thrown when a change to a diagram cannot be made. The script is left as it was. */
public final class EditRefusedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the exception.
   *
   * @param reason a whole sentence for the user
   */
  public EditRefusedException(String reason) {
    super(reason);
  }
}
