package org.tagmata.core.math;

/** A rotation, as a unit quaternion. */
public record Quat(double w, double x, double y, double z) {
  public static final Quat IDENTITY = new Quat(1, 0, 0, 0);

  /** The four numbers w, x, y, z that start at an offset. */
  public static Quat of(double[] values, int offset) {
    return new Quat(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]);
  }

  /** A right-handed turn in radians about an axis of length 1. */
  public static Quat about(Vec3 axis, double angle) {
    double sin = StrictMath.sin(angle / 2);
    return new Quat(StrictMath.cos(angle / 2), axis.x() * sin, axis.y() * sin, axis.z() * sin);
  }

  /** Roll about x, then pitch about y, then yaw about z, all fixed axes, as in URDF. */
  public static Quat rollPitchYaw(Vec3 angles) {
    return about(Vec3.Z, angles.z())
        .times(about(Vec3.Y, angles.y()))
        .times(about(Vec3.X, angles.x()));
  }

  /**
   * The shortest turn that points x along a direction. Straight back is half a turn about y, so
   * that directions in the x-z plane never turn a body out of it.
   */
  public static Quat facing(Vec3 direction) {
    var to = direction.unit();
    return to.x() < -1 + 1e-12
        ? new Quat(0, 0, 1, 0)
        : new Quat(1 + to.x(), 0, -to.z(), to.y()).unit();
  }

  /** The rotation that does the other one first, then this. */
  public Quat times(Quat other) {
    return new Quat(
        w * other.w - x * other.x - y * other.y - z * other.z,
        w * other.x + x * other.w + y * other.z - z * other.y,
        w * other.y - x * other.z + y * other.w + z * other.x,
        w * other.z + x * other.y - y * other.x + z * other.w);
  }

  public Quat inverse() {
    return new Quat(w, -x, -y, -z);
  }

  /** This, scaled back to length 1. */
  public Quat unit() {
    double length = Math.sqrt(w * w + x * x + y * y + z * z);
    return new Quat(w / length, x / length, y / length, z / length);
  }

  public Vec3 rotate(Vec3 vector) {
    double tx = 2 * (y * vector.z() - z * vector.y());
    double ty = 2 * (z * vector.x() - x * vector.z());
    double tz = 2 * (x * vector.y() - y * vector.x());
    return new Vec3(
        vector.x() + w * tx + y * tz - z * ty,
        vector.y() + w * ty + z * tx - x * tz,
        vector.z() + w * tz + x * ty - y * tx);
  }
}
