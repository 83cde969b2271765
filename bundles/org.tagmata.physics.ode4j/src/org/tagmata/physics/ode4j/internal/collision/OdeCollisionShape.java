package org.tagmata.physics.ode4j.internal.collision;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.PlanarSilhouette;

/**
 * The collision geometry of a creature's solid, as {@link NarrowPhase} takes it. A planar
 * creature's solid has a second geometry, for collisions with other planar solids.
 */
final class OdeCollisionShape {
  /**
   * The half-size along y of a planar box, in metres. It is so large that the shortest way out of
   * an overlap is never along y.
   */
  private static final double OUTLINE_HALF_DEPTH = 1000;

  final OdeGeometry geometry;

  /**
   * The geometry that other planar solids collide with. It follows the silhouette, so that all
   * engines see the same overlaps.
   */
  final OdeGeometry planarGeometry;

  /** The solid's projection onto the plane, or null unless it belongs to a planar creature. */
  final @Nullable PlanarSilhouette silhouette;

  private final Pose localPose;
  private final Quat planarRotation;

  /** Creates the shape of a creature's solid. */
  OdeCollisionShape(Solid solid, boolean planar) {
    localPose = solid.pose();
    geometry = new OdeGeometry(solid.form());
    if (planar) {
      silhouette = PlanarSilhouette.of(solid);
      planarRotation = Quat.about(Vec3.Y, silhouette.angle());
      planarGeometry =
          new OdeGeometry(
              silhouette.form() instanceof Form.Box box
                  ? new Form.Box(new Vec3(box.half().x(), OUTLINE_HALF_DEPTH, box.half().z()))
                  : silhouette.form());
    } else {
      silhouette = null;
      planarRotation = Quat.IDENTITY;
      planarGeometry = geometry;
    }
  }

  /** Moves the shape along with its body, whose pose is given. */
  void moveTo(Vec3 position, Quat rotation) {
    var centre = position.plus(rotation.rotate(localPose.position()));
    geometry.moveTo(new Pose(centre, rotation.times(localPose.rotation())));
    if (silhouette != null) {
      planarGeometry.moveTo(
          new Pose(new Vec3(centre.x(), 0, centre.z()), rotation.times(planarRotation)));
    }
  }
}
