package org.tagmata.physics.ode4j.internal;

import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Vec3;

/**
 * One solid of a creature in the ode4j engine, with the body that carries it and its collision geometry.
 */
final class Shape {
  /**
   * How far a contact point is moved towards what it touches, as a fraction of the part's least half-size. The move decides which face a contact at an edge belongs to.
   */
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

  /**
   * Moves the collision geometry to the body's current pose.
   */
  void move() {
    casing.moveTo(link.position, link.rotation);
  }

  /**
   * Records in the creature's state that something touches this solid. The direction leads from the point towards the other object.
   */
  void touch(Vec3 point, Vec3 outward) {
    var half = figure.anatomy.parts().get(solid.part()).half();
    var at = link.planar ? new Vec3(point.x(), hull.pose.position().y(), point.z()) : point;
    double nudge = NUDGE * Math.min(half.x(), Math.min(half.y(), half.z()));
    figure.state.touch(solid.part(), at.plus(outward.times(nudge)));
  }
}
