package org.tagmata.diagram.internal.layout;

import org.tagmata.diagram.internal.graph.Xy;

/**
 * A rectangle in a diagram, given by its top left corner and its size.
 */
public record Box(double x, double y, double width, double height) {
  public static Box at(Xy corner, Xy size) {
    return new Box(corner.x(), corner.y(), size.x(), size.y());
  }

  public static Box around(Xy centre, Xy size) {
    return at(centre.plus(-size.x() / 2, -size.y() / 2), size);
  }

  /**
   * Returns the box that has two points as opposite corners.
   */
  public static Box between(Xy a, Xy b) {
    return new Box(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.abs(a.x() - b.x()),
        Math.abs(a.y() - b.y()));
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public Xy corner() {
    return new Xy(x, y);
  }

  public Xy centre() {
    return new Xy(x + width / 2, y + height / 2);
  }

  public Box grown(double by) {
    return new Box(x - by, y - by, width + 2 * by, height + 2 * by);
  }

  public Box union(Box other) {
    return between(
        new Xy(Math.min(x, other.x), Math.min(y, other.y)),
        new Xy(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
  }

  public boolean holds(Xy point) {
    return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
  }

  public boolean meets(Box other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
}
