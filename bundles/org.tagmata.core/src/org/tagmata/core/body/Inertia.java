package org.tagmata.core.body;

import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A symmetric 3 by 3 inertia tensor, in kg m². The off-diagonal components are the tensor's own
 * entries, so a point mass has {@code xy = -m x y}.
 *
 * @param xx the moment of inertia about x
 * @param yy the moment of inertia about y
 * @param zz the moment of inertia about z
 * @param xy the entry in row x and column y
 * @param xz the entry in row x and column z
 * @param yz the entry in row y and column z
 */
public record Inertia(double xx, double yy, double zz, double xy, double xz, double yz) {
  /** The tensor of no mass. */
  public static final Inertia ZERO = new Inertia(0, 0, 0, 0, 0, 0);

  /**
   * Returns the inertia of a point mass about the origin. This is also the term that the parallel
   * axis theorem adds.
   *
   * @param mass the mass in kg
   * @param offset the position of the mass, in metres
   * @return the tensor about the origin
   */
  public static Inertia ofPoint(double mass, Vec3 offset) {
    double x = offset.x();
    double y = offset.y();
    double z = offset.z();
    return new Inertia(y * y + z * z, x * x + z * z, x * x + y * y, -x * y, -x * z, -y * z)
        .times(mass);
  }

  /**
   * Adds another tensor to this one.
   *
   * @param other a tensor about the same point and in the same frame
   * @return the inertia of both masses together
   */
  public Inertia plus(Inertia other) {
    return new Inertia(
        xx + other.xx, yy + other.yy, zz + other.zz, xy + other.xy, xz + other.xz, yz + other.yz);
  }

  /**
   * Scales this tensor.
   *
   * @param factor the factor for every entry, such as a ratio of masses
   * @return the scaled tensor
   */
  public Inertia times(double factor) {
    return new Inertia(
        xx * factor, yy * factor, zz * factor, xy * factor, xz * factor, yz * factor);
  }

  /**
   * Multiplies this tensor by an angular velocity.
   *
   * @param angularVelocity the angular velocity in rad/s, in the tensor's frame
   * @return the angular momentum in kg m²/s
   */
  public Vec3 times(Vec3 angularVelocity) {
    return new Vec3(
        xx * angularVelocity.x() + xy * angularVelocity.y() + xz * angularVelocity.z(),
        xy * angularVelocity.x() + yy * angularVelocity.y() + yz * angularVelocity.z(),
        xz * angularVelocity.x() + yz * angularVelocity.y() + zz * angularVelocity.z());
  }

  /**
   * Returns the tensor of the same body after it has been rotated.
   *
   * @param rotation the rotation R of the body
   * @return the tensor R I Rᵀ, in the same frame as this one
   */
  public Inertia rotated(Quat rotation) {
    var inverse = rotation.inverse();
    var x = rotation.rotate(times(inverse.rotate(Vec3.X)));
    var y = rotation.rotate(times(inverse.rotate(Vec3.Y)));
    var z = rotation.rotate(times(inverse.rotate(Vec3.Z)));
    return new Inertia(x.x(), y.y(), z.z(), x.y(), x.z(), y.z());
  }
}
