package org.tagmata.diagram.layout;

import org.tagmata.diagram.graph.DiagramPoint;

/** A rectangle in a diagram, given by its top left corner and its size. */
public record DiagramBox(double x, double y, double width, double height) {

  /** Returns the box of a size with its top left corner at a point. */
  static DiagramBox at(DiagramPoint corner, DiagramPoint size) {
    return new DiagramBox(corner.x(), corner.y(), size.x(), size.y());
  }

  /** Returns the box of a size with its centre at a point. */
  public static DiagramBox around(DiagramPoint centre, DiagramPoint size) {
    return at(centre.plus(-size.x() / 2, -size.y() / 2), size);
  }

  /** Returns the box that has two points as opposite corners. */
  public static DiagramBox between(DiagramPoint a, DiagramPoint b) {
    return new DiagramBox(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.abs(a.x() - b.x()),
        Math.abs(a.y() - b.y()));
  }

  /** Returns the x of the right edge. */
  public double right() {
    return x + width;
  }

  /** Returns the y of the lower edge. */
  public double bottom() {
    return y + height;
  }

  /** Returns the top left corner. */
  public DiagramPoint corner() {
    return new DiagramPoint(x, y);
  }

  /** Returns the point midway between the corners. */
  public DiagramPoint centre() {
    return new DiagramPoint(x + width / 2, y + height / 2);
  }

  /** Returns this box with a margin added on every side. A negative margin shrinks it. */
  public DiagramBox expanded(double margin) {
    return new DiagramBox(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  /** Returns the smallest box that holds this one and another. */
  public DiagramBox union(DiagramBox other) {
    return between(
        new DiagramPoint(Math.min(x, other.x), Math.min(y, other.y)),
        new DiagramPoint(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
  }

  /** Returns whether a point is inside the box or on its edge. */
  public boolean contains(DiagramPoint point) {
    return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
  }

  /** Returns whether two boxes overlap. Boxes that only touch do not. */
  public boolean intersects(DiagramBox other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
}
