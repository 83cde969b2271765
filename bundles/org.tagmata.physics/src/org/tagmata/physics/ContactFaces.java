package org.tagmata.physics;

import org.tagmata.core.body.Part;

/**
 * Helps an engine to decide which face of a part is touched. A contact point at an edge or a corner
 * lies on several faces, so the engine first moves it a little towards the object that it touches.
 */
public final class ContactFaces {
  /** The length of that move, as a fraction of the part's least half-size. */
  private static final double RELATIVE_OFFSET = 0.01;

  private ContactFaces() {}

  /** Returns how far to move a contact point on a part towards the other object, in metres. */
  public static double offset(Part part) {
    var half = part.half();
    return RELATIVE_OFFSET * Math.min(half.x(), Math.min(half.y(), half.z()));
  }
}
