package org.tagmata.diagram.graph;

import org.jspecify.annotations.Nullable;
import org.tagmata.model.Position;

/** A point or a size in a diagram, in pixels at a zoom of 1, with y pointing down. */
public record DiagramPoint(double x, double y) {
  public static final DiagramPoint ZERO = new DiagramPoint(0, 0);

  /** Returns this point moved by two distances. */
  public DiagramPoint plus(double right, double down) {
    return new DiagramPoint(x + right, y + down);
  }

  /** Returns this point moved by an offset. */
  public DiagramPoint plus(DiagramPoint other) {
    return plus(other.x, other.y);
  }

  /** Returns the offset from another point to this one. */
  public DiagramPoint minus(DiagramPoint other) {
    return plus(-other.x, -other.y);
  }

  /** Returns the Euclidean distance to another point. */
  public double distance(DiagramPoint other) {
    return Math.hypot(x - other.x, y - other.y);
  }

  /**
   * Returns the smaller x and the smaller y of two points, which is the top left corner of a box
   * around both.
   */
  public DiagramPoint min(DiagramPoint other) {
    return new DiagramPoint(Math.min(x, other.x), Math.min(y, other.y));
  }

  /** Returns this point as a script writes a position, such as {@code @(10, 20)}. */
  public String toScript() {
    return "@(" + Math.round(x) + ", " + Math.round(y) + ")";
  }

  /** Returns the point of a position in a script, or null if the position is null. */
  public static @Nullable DiagramPoint of(@Nullable Position position) {
    return position == null ? null : new DiagramPoint(position.getX(), position.getY());
  }
}
