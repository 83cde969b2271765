package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.physics.Silhouette;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The collision geometry of a creature's solid or of an obstacle, as {@link NarrowPhase} takes it.
 */
public final class Casing {
  /**
   * The half-size along y of a planar box, in metres. It is so large that the shortest way out of an overlap is never along y.
   */
  private static final double DEEP = 1000;

  final Hull hull;

  /**
   * The geometry that other planar solids collide with. It follows the silhouette, so that all engines see the same overlaps.
   */
  final Hull outline;

  /**
   * The solid's projection onto the plane, or null unless it belongs to a planar creature.
   */
  final @Nullable Silhouette silhouette;

  private final Pose local;
  private final Quat outlineTurn;

  /**
   * Creates the shape of a creature's solid.
   */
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

  /**
   * Creates the shape of an obstacle, at the obstacle's pose.
   */
  public Casing(Landscape.Obstacle obstacle) {
    this(new Solid(0, 0, new Form.Box(obstacle.half()), Pose.IDENTITY, 0, 0), false);
    hull.moveTo(obstacle.pose());
  }

  /**
   * Moves the shape along with its body, whose pose is given.
   */
  public void moveTo(Vec3 position, Quat rotation) {
    var centre = position.plus(rotation.rotate(local.position()));
    hull.moveTo(new Pose(centre, rotation.times(local.rotation())));
    if (silhouette != null) {
      outline.moveTo(new Pose(new Vec3(centre.x(), 0, centre.z()), rotation.times(outlineTurn)));
    }
  }
}
