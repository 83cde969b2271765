package org.tagmata.physics.ode4j.internal;

import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Vec3;

/** A solid of a creature. */
final class Shape {
  /** Of a part's least half-size: how far a touch is moved off an edge, towards what it touches. */
  private static final double NUDGE = 0.01;

  final Figure figure;
  final Solid solid;
  final Link link;
  final Hull hull;

  final Casing casing;

  Shape(Figure figure, Solid solid) {
    this.figure = figure;
    this.solid = solid;
    link = figure.links.get(solid.body());
    casing = new Casing(solid, link.planar);
    hull = casing.hull;
  }

  boolean collidesWith(Shape other) {
    if (figure.equals(other.figure)
        && (solid.body() == other.solid.body()
            || !figure.anatomy.collisions().between(solid.part(), other.solid.part()))) {
      return false;
    }
    var mine = casing.silhouette;
    var theirs = other.casing.silhouette;
    return mine == null
        || theirs == null
        || mine.meets(theirs, other.link.position.y() - link.position.y());
  }

  /** Follows the body. */
  void move() {
    casing.moveTo(link.position, link.rotation);
  }

  /** Notes a touch at a point, by something that lies in a direction from it. */
  void touch(Vec3 point, Vec3 outward) {
    var half = figure.anatomy.parts().get(solid.part()).half();
    var at = link.planar ? new Vec3(point.x(), hull.pose.position().y(), point.z()) : point;
    double nudge = NUDGE * Math.min(half.x(), Math.min(half.y(), half.z()));
    figure.state.touch(solid.part(), at.plus(outward.times(nudge)));
  }
}
