package org.tagmata.diagram.edit;

/** Thrown when a change to a diagram cannot be made. The script is left as it was. */
public final class EditRefusedException extends RuntimeException {
  static final String SEGMENT_REMOVED = "That segment is no longer in the script.";

  private static final long serialVersionUID = 1L;

  /**
   * Creates the exception.
   *
   * @param reason a whole sentence for the user
   */
  public EditRefusedException(String reason) {
    super(reason);
  }

  /** Returns the refusal of a gesture on a segment that was deleted while the gesture was made. */
  static EditRefusedException segmentRemoved() {
    return new EditRefusedException(SEGMENT_REMOVED);
  }
}
