package org.tagmata.diagram.internal.graph;

import org.jspecify.annotations.Nullable;
import org.tagmata.model.Position;

/**
 * A point or a size in a diagram, in pixels at a zoom of 1, with y pointing down.
 */
public record Xy(double x, double y) {
  public static final Xy ZERO = new Xy(0, 0);

  public Xy plus(double right, double down) {
    return new Xy(x + right, y + down);
  }

  public Xy plus(Xy other) {
    return plus(other.x, other.y);
  }

  public Xy minus(Xy other) {
    return plus(-other.x, -other.y);
  }

  public double distance(Xy other) {
    return Math.hypot(x - other.x, y - other.y);
  }

  /**
   * Returns the smaller x and the smaller y of two points, which is the top left corner of a box around both.
   */
  public Xy least(Xy other) {
    return new Xy(Math.min(x, other.x), Math.min(y, other.y));
  }

  /**
   * Returns this point as a script writes a position, such as {@code @(10, 20)}.
   */
  public String written() {
    return "@(" + Math.round(x) + ", " + Math.round(y) + ")";
  }

  /**
   * Returns the point of a position in a script, or null if the position is null.
   */
  public static @Nullable Xy of(@Nullable Position position) {
    return position == null ? null : new Xy(position.getX(), position.getY());
  }
}
