package org.tagmata.core.math;

/**
 * A rigid transform: the position and the rotation of a frame within an outer frame.
 *
 * @param position the frame's origin, in the outer frame
 * @param rotation the rotation that takes directions from this frame to the outer frame
 */
public record Pose(Vec3 position, Quat rotation) {
  /** The pose of a frame that coincides with the outer frame. */
  public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

  /**
   * Returns a pose that is a pure translation.
   *
   * @param position the frame's origin
   * @return the pose without rotation
   */
  public static Pose at(Vec3 position) {
    return new Pose(position, Quat.IDENTITY);
  }

  /**
   * Transforms a point from this frame to the outer frame.
   *
   * @param point the point in this frame
   * @return the same point in the outer frame
   */
  public Vec3 apply(Vec3 point) {
    return position.plus(rotation.rotate(point));
  }

  /**
   * Composes this pose with one that is given within it.
   *
   * @param inner a pose in this frame
   * @return the same pose in the outer frame
   */
  public Pose apply(Pose inner) {
    return new Pose(apply(inner.position), rotation.times(inner.rotation));
  }

  /** {@return the pose of the outer frame within this frame} */
  public Pose inverse() {
    var inverseRotation = rotation.inverse();
    return new Pose(inverseRotation.rotate(position).times(-1), inverseRotation);
  }
}
