package org.tagmata.core.geometry;

import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The signed distance function of a form at a pose, with its gradient. A query allocates nothing.
 *
 * <p>Every form is treated as a rounded box: a <em>core</em> box, which may be degenerate, inflated
 * by a radius.
 */
public final class SignedDistance {
  /**
   * The unit gradient of the distance at the point of the last query, which points out of the form.
   */
  public final double[] normal = new double[3];

  private final Vec3 half;
  private final double radius;
  private final double[] centre = new double[3];

  /** The form's three axes in world coordinates, one after the other. */
  private final double[] axes = new double[9];

  /** Creates the distance function of a form at its initial pose. */
  public SignedDistance(Form form, Pose pose) {
    half = coreHalfSize(form);
    radius = roundingRadius(form);
    moveTo(pose.position(), pose.rotation());
  }

  /**
   * Returns the half-sizes of a form's core: a box for a box, a segment along x for a capsule, and
   * a point for a sphere.
   */
  public static Vec3 coreHalfSize(Form form) {
    return new Vec3(coreHalfSize(form, 0), coreHalfSize(form, 1), coreHalfSize(form, 2));
  }

  /** Returns the half-size of a form's core along x, y or z, for an axis of 0, 1 or 2. */
  public static double coreHalfSize(Form form, int axis) {
    if (form instanceof Form.Box box) {
      return box.half().get(axis);
    }
    return form instanceof Form.Capsule capsule && axis == 0 ? capsule.length() / 2 : 0;
  }

  /** Returns how far a form's surface lies from its {@link #coreHalfSize(Form) core}. */
  public static double roundingRadius(Form form) {
    return form instanceof Form.Box ? 0 : form.reach(Vec3.Y);
  }

  /** Returns the radius of the smallest sphere around a form's centre that contains the form. */
  public static double boundingRadius(Form form) {
    return coreHalfSize(form).length() + roundingRadius(form);
  }

  /** Returns whether an obstacle comes within a distance of a point. It allocates nothing. */
  public static boolean isWithin(
      Landscape.Obstacle obstacle, double px, double py, double pz, double distance) {
    var half = obstacle.half();
    double dx = px - obstacle.pose().position().x();
    double dy = py - obstacle.pose().position().y();
    double dz = pz - obstacle.pose().position().z();
    double farthest = half.x() + half.y() + half.z() + distance;
    if (dx * dx + dy * dy + dz * dz > farthest * farthest) {
      return false;
    }
    // Rotate the offset d by the inverse of the quaternion (w, v):
    // d - w t + cross(v, t), where t = 2 cross(v, d).
    var q = obstacle.pose().rotation();
    double tx = 2 * (q.y() * dz - q.z() * dy);
    double ty = 2 * (q.z() * dx - q.x() * dz);
    double tz = 2 * (q.x() * dy - q.y() * dx);
    double x = Math.max(Math.abs(dx - q.w() * tx + q.y() * tz - q.z() * ty) - half.x(), 0);
    double y = Math.max(Math.abs(dy - q.w() * ty + q.z() * tx - q.x() * tz) - half.y(), 0);
    double z = Math.max(Math.abs(dz - q.w() * tz + q.x() * ty - q.y() * tx) - half.z(), 0);
    return x * x + y * y + z * z <= distance * distance;
  }

  /** Moves the form to a pose. The rotation need not be normalised. */
  public void moveTo(Vec3 position, Quat rotation) {
    centre[0] = position.x();
    centre[1] = position.y();
    centre[2] = position.z();
    double w = rotation.w();
    double x = rotation.x();
    double y = rotation.y();
    double z = rotation.z();
    double s = 2 / (w * w + x * x + y * y + z * z);
    axes[0] = 1 - s * (y * y + z * z);
    axes[1] = s * (x * y + w * z);
    axes[2] = s * (x * z - w * y);
    axes[3] = s * (x * y - w * z);
    axes[4] = 1 - s * (x * x + z * z);
    axes[5] = s * (y * z + w * x);
    axes[6] = s * (x * z + w * y);
    axes[7] = s * (y * z - w * x);
    axes[8] = 1 - s * (x * x + y * y);
  }

  /**
   * Returns the distance from a point to the form's surface, which is negative inside, and updates
   * {@link #normal}.
   */
  public double distanceTo(Vec3 point) {
    return distanceTo(point.x(), point.y(), point.z());
  }

  /**
   * Returns the signed distance from the point with these coordinates, and updates {@link #normal}.
   */
  public double distanceTo(double px, double py, double pz) {
    double dx = px - centre[0];
    double dy = py - centre[1];
    double dz = pz - centre[2];
    double x = axes[0] * dx + axes[1] * dy + axes[2] * dz;
    double y = axes[3] * dx + axes[4] * dy + axes[5] * dz;
    double z = axes[6] * dx + axes[7] * dy + axes[8] * dz;
    double a = Math.abs(x) - half.x();
    double b = Math.abs(y) - half.y();
    double c = Math.abs(z) - half.z();
    double distance;
    if (a > 0 || b > 0 || c > 0) {
      a = a > 0 ? a : 0;
      b = b > 0 ? b : 0;
      c = c > 0 ? c : 0;
      distance = Math.sqrt(a * a + b * b + c * c);
      double scale = 1 / distance;
      a *= scale;
      b *= scale;
      c *= scale;
    } else {
      distance = Math.max(a, Math.max(b, c));
      c = c == distance ? 1 : 0;
      b = c == 0 && b == distance ? 1 : 0;
      a = 1 - b - c;
    }
    a = x < 0 ? -a : a;
    b = y < 0 ? -b : b;
    c = z < 0 ? -c : c;
    normal[0] = a * axes[0] + b * axes[3] + c * axes[6];
    normal[1] = a * axes[1] + b * axes[4] + c * axes[7];
    normal[2] = a * axes[2] + b * axes[5] + c * axes[8];
    return distance - radius;
  }
}
