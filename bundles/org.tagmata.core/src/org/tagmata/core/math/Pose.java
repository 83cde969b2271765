package org.tagmata.core.math;

/** Where a frame is and how it is turned. */
public record Pose(Vec3 position, Quat rotation) {
  public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

  /** A frame that is moved but not turned. */
  public static Pose at(Vec3 position) {
    return new Pose(position, Quat.IDENTITY);
  }

  /** Takes a point of this frame to the outer one. */
  public Vec3 apply(Vec3 point) {
    return position.plus(rotation.rotate(point));
  }

  /** Takes a pose in this frame to the outer one. */
  public Pose apply(Pose inner) {
    return new Pose(apply(inner.position), rotation.times(inner.rotation));
  }

  public Pose inverse() {
    var back = rotation.inverse();
    return new Pose(back.rotate(position).times(-1), back);
  }
}
