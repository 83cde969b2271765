package org.tagmata.exchange.internal.robot;

import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Converts between quaternions and the other notations for rotations that robot models use. */
public final class Rotations {
  private Rotations() {}

  /** Returns the shortest rotation from one unit vector to another. */
  public static Quat between(Vec3 from, Vec3 to) {
    var across = from.cross(to);
    if (across.length() < 1e-9 && from.dot(to) < 0) {
      var other = Math.abs(from.x()) < 0.9 ? Vec3.X : Vec3.Y;
      return Quat.about(other.minus(from.times(from.dot(other))).unit(), Math.PI);
    }
    return Quat.about(across.unit(), StrictMath.atan2(across.length(), from.dot(to)));
  }

  /** Returns the rotation that takes the x and y axes to two perpendicular unit vectors. */
  public static Quat ofAxes(Vec3 x, Vec3 y) {
    var first = between(Vec3.X, x);
    var local = first.inverse().rotate(y);
    return first.times(Quat.about(Vec3.X, StrictMath.atan2(local.z(), local.y())));
  }

  /**
   * Returns a rotation's roll, pitch and yaw, as the inverse of {@link Quat#rollPitchYaw}. A
   * rotation about y alone is always given as a pure pitch.
   */
  public static Vec3 rollPitchYaw(Quat rotation) {
    var x = rotation.rotate(Vec3.X);
    if (rotation.rotate(Vec3.Y).minus(Vec3.Y).length() < 1e-10) {
      return new Vec3(0, StrictMath.atan2(-x.z(), x.x()), 0);
    }
    double pitch = StrictMath.atan2(-x.z(), x.groundLength());
    double yaw = x.groundLength() < 1e-9 ? 0 : StrictMath.atan2(x.y(), x.x());
    var y = Quat.rollPitchYaw(new Vec3(0, pitch, yaw)).inverse().rotate(rotation.rotate(Vec3.Y));
    return new Vec3(StrictMath.atan2(y.z(), y.y()), pitch, yaw);
  }

  /** Returns whether a rotation is too slight to be worth writing. */
  public static boolean isIdentity(Quat rotation) {
    return new Vec3(rotation.x(), rotation.y(), rotation.z()).length() < 1e-8;
  }

  /** Returns the pose that has a rotation and no translation. */
  static Pose asPose(Quat rotation) {
    return new Pose(Vec3.ZERO, rotation);
  }
}
