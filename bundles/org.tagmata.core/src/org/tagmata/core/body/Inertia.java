package org.tagmata.core.body;

import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** The entries of a symmetric inertia tensor, in kg m². */
public record Inertia(double xx, double yy, double zz, double xy, double xz, double yz) {
  public static final Inertia ZERO = new Inertia(0, 0, 0, 0, 0, 0);

  /** What a point mass at an offset adds, by the parallel axis theorem. */
  public static Inertia ofPoint(double mass, Vec3 offset) {
    double x = offset.x();
    double y = offset.y();
    double z = offset.z();
    return new Inertia(y * y + z * z, x * x + z * z, x * x + y * y, -x * y, -x * z, -y * z)
        .times(mass);
  }

  public Inertia plus(Inertia other) {
    return new Inertia(
        xx + other.xx, yy + other.yy, zz + other.zz, xy + other.xy, xz + other.xz, yz + other.yz);
  }

  public Inertia times(double factor) {
    return new Inertia(
        xx * factor, yy * factor, zz * factor, xy * factor, xz * factor, yz * factor);
  }

  /** The angular momentum at an angular velocity. */
  public Vec3 times(Vec3 spin) {
    return new Vec3(
        xx * spin.x() + xy * spin.y() + xz * spin.z(),
        xy * spin.x() + yy * spin.y() + yz * spin.z(),
        xz * spin.x() + yz * spin.y() + zz * spin.z());
  }

  /** The tensor of the same body after a turn. */
  public Inertia rotated(Quat rotation) {
    var back = rotation.inverse();
    var x = rotation.rotate(times(back.rotate(Vec3.X)));
    var y = rotation.rotate(times(back.rotate(Vec3.Y)));
    var z = rotation.rotate(times(back.rotate(Vec3.Z)));
    return new Inertia(x.x(), y.y(), z.z(), x.y(), x.z(), y.z());
  }
}
