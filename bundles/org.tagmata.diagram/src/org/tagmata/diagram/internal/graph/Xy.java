package org.tagmata.diagram.internal.graph;

import org.jspecify.annotations.Nullable;
import org.tagmata.model.Position;

/** A point of a diagram, in pixels at full size, with y downward. */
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

  /** The corner of a box around both. */
  public Xy least(Xy other) {
    return new Xy(Math.min(x, other.x), Math.min(y, other.y));
  }

  /** As a script writes a place. */
  public String written() {
    return "@(" + Math.round(x) + ", " + Math.round(y) + ")";
  }

  /** Null for no position. */
  public static @Nullable Xy of(@Nullable Position position) {
    return position == null ? null : new Xy(position.getX(), position.getY());
  }
}
