package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.physics.Silhouette;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** A solid or an obstacle, as the {@link Collider} takes it. */
public final class Casing {
  /** Keeps the faces across y from ever being the nearest way out of an overlap. */
  private static final double DEEP = 1000;

  final Hull hull;

  /** What other planar solids collide with, so that all engines see the same overlaps. */
  final Hull outline;

  /** Null unless it belongs to a planar creature. */
  final @Nullable Silhouette silhouette;

  private final Pose local;
  private final Quat outlineTurn;

  /** That of a creature's solid. */
  public Casing(Solid solid, boolean planar) {
    local = solid.pose();
    hull = new Hull(solid.form());
    if (planar) {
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

  /** That of an obstacle, in its place. */
  public Casing(Landscape.Obstacle obstacle) {
    this(new Solid(0, 0, new Form.Box(obstacle.half()), Pose.IDENTITY, 0, 0), false);
    hull.moveTo(obstacle.pose());
  }

  /** Follows its body. */
  public void moveTo(Vec3 position, Quat rotation) {
    var centre = position.plus(rotation.rotate(local.position()));
    hull.moveTo(new Pose(centre, rotation.times(local.rotation())));
    if (silhouette != null) {
      outline.moveTo(new Pose(new Vec3(centre.x(), 0, centre.z()), rotation.times(outlineTurn)));
    }
  }
}
