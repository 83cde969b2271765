package org.tagmata.core.engine;

import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * The pose and the velocity of one rigid body.
 *
 * @param pose the centre of mass, and the rotation from the rest pose
 * @param velocity the velocity of the centre of mass, in m/s
 * @param spin the angular velocity, in rad/s
 */
public record BodyState(Pose pose, Vec3 velocity, Vec3 spin) {
  /**
   * Returns the state of a body that does not move.
   *
   * @param pose the centre of mass, and the rotation from the rest pose
   * @return the state without velocities
   */
  public static BodyState still(Pose pose) {
    return new BodyState(pose, Vec3.ZERO, Vec3.ZERO);
  }

  /**
   * Finds the velocity of a point that moves with the body.
   *
   * @param point the point, in the same frame as the pose
   * @return its velocity, in m/s
   */
  public Vec3 velocityAt(Vec3 point) {
    return velocity.plus(spin.cross(point.minus(pose.position())));
  }
}
