package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.internal.physics.Silhouette;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** A solid of a creature. */
final class Shape {
  /** Keeps the faces across y from ever being the nearest way out of an overlap. */
  private static final double DEEP = 1000;

  /** Of a part's least half-size: how far a touch is moved off an edge, towards what it touches. */
  private static final double NUDGE = 0.01;

  final Figure figure;
  final Solid solid;
  final Link link;
  final Hull hull;

  /** What other planar solids collide with, so that both engines see the same overlaps. */
  final Hull outline;

  private final @Nullable Silhouette silhouette;
  private final Quat outlineTurn;

  Shape(Figure figure, Solid solid) {
    this.figure = figure;
    this.solid = solid;
    link = figure.links.get(solid.body());
    hull = new Hull(solid.form());
    if (link.planar) {
      silhouette = Silhouette.of(solid);
      outlineTurn = Quat.about(Vec3.Y, silhouette.angle());
      outline =
          new Hull(
              silhouette.form() instanceof Form.Box box
                  ? new Form.Box(new Vec3(box.half().x(), DEEP, box.half().z()))
                  : silhouette.form());
    } else {
      silhouette = null;
      outlineTurn = Quat.IDENTITY;
      outline = hull;
    }
  }

  boolean collidesWith(Shape other) {
    if (figure.equals(other.figure)
        && (solid.body() == other.solid.body()
            || !figure.anatomy.collisions().between(solid.part(), other.solid.part()))) {
      return false;
    }
    return silhouette == null
        || other.silhouette == null
        || silhouette.meets(other.silhouette, other.link.position.y() - link.position.y());
  }

  /** Follows the body. */
  void move() {
    var centre = link.place(solid.pose().position());
    hull.moveTo(new Pose(centre, link.rotation.times(solid.pose().rotation())));
    if (link.planar) {
      outline.moveTo(
          new Pose(new Vec3(centre.x(), 0, centre.z()), link.rotation.times(outlineTurn)));
    }
  }

  /** Notes a touch at a point, by something that lies in a direction from it. */
  void touch(Vec3 point, Vec3 outward) {
    var half = figure.anatomy.parts().get(solid.part()).half();
    var at = link.planar ? new Vec3(point.x(), hull.pose.position().y(), point.z()) : point;
    double nudge = NUDGE * Math.min(half.x(), Math.min(half.y(), half.z()));
    figure.state.touch(solid.part(), at.plus(outward.times(nudge)));
  }
}
