package org.tagmata.core.math;

/**
 * A rotation, as a unit quaternion in Hamilton's convention. The constructor does not normalise it.
 *
 * @param w the scalar part, which is the cosine of half the angle
 * @param x the x component of the vector part
 * @param y the y component of the vector part
 * @param z the z component of the vector part
 */
public record Quat(double w, double x, double y, double z) {
  /** The rotation by no angle. */
  public static final Quat IDENTITY = new Quat(1, 0, 0, 0);

  /**
   * Reads a quaternion from an array.
   *
   * @param values an array that holds w, x, y and z in this order
   * @param offset the index of w
   * @return the quaternion
   */
  public static Quat of(double[] values, int offset) {
    return new Quat(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]);
  }

  /**
   * Returns a right-handed rotation about an axis.
   *
   * @param axis a unit vector
   * @param angle the angle in radians
   * @return the rotation
   */
  public static Quat about(Vec3 axis, double angle) {
    double sin = StrictMath.sin(angle / 2);
    return new Quat(StrictMath.cos(angle / 2), axis.x() * sin, axis.y() * sin, axis.z() * sin);
  }

  /**
   * Returns the rotation that rolls about x, then pitches about y, and then yaws about z. All three
   * axes are fixed, as in URDF.
   *
   * @param angles the roll, the pitch and the yaw, in radians
   * @return the rotation
   */
  public static Quat rollPitchYaw(Vec3 angles) {
    return about(Vec3.Z, angles.z())
        .times(about(Vec3.Y, angles.y()))
        .times(about(Vec3.X, angles.x()));
  }

  /**
   * Returns the shortest rotation that points the x axis along a direction. For the direction
   * straight back it is half a turn about y, so that directions in the x-z plane never turn a body
   * out of that plane.
   *
   * @param direction a vector of any length but 0
   * @return the rotation
   */
  public static Quat facing(Vec3 direction) {
    var to = direction.unit();
    return to.x() < -1 + 1e-12
        ? new Quat(0, 0, 1, 0)
        : new Quat(1 + to.x(), 0, -to.z(), to.y()).unit();
  }

  /**
   * Composes two rotations.
   *
   * @param other the rotation to apply first
   * @return the rotation that applies the other one, and then this one
   */
  public Quat times(Quat other) {
    return new Quat(
        w * other.w - x * other.x - y * other.y - z * other.z,
        w * other.x + x * other.w + y * other.z - z * other.y,
        w * other.y - x * other.z + y * other.w + z * other.x,
        w * other.z + x * other.y - y * other.x + z * other.w);
  }

  /** {@return the opposite rotation} */
  public Quat inverse() {
    return new Quat(w, -x, -y, -z);
  }

  /** {@return this quaternion normalised to length 1} */
  public Quat unit() {
    double length = Math.sqrt(w * w + x * x + y * y + z * z);
    return new Quat(w / length, x / length, y / length, z / length);
  }

  /**
   * Applies this rotation to a vector.
   *
   * @param vector the vector
   * @return the rotated vector
   */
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
