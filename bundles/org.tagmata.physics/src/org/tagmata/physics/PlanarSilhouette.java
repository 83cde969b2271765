package org.tagmata.physics;

import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * The projection of a planar creature's solid onto the x-z plane, with the range of y that the
 * solid covers. All engines collide planar solids by their silhouettes.
 *
 * @param form the projected shape, with its own x and z axes in the plane
 * @param angle the shape's rotation about y in its body's frame, in radians
 * @param depth the range that the solid covers along y, measured from its body's centre
 */
public record PlanarSilhouette(Form form, double angle, Interval depth) {
  /** The overlap along y, in metres, below which two solids pass each other. */
  private static final double DEPTH_TOLERANCE = 1e-6;

  /** Projects a solid that has one of its own axes along y. */
  public static PlanarSilhouette of(Solid solid) {
    var rotation = solid.pose().rotation();
    var across = rotation.inverse().rotate(Vec3.Y);
    boolean endOn = Math.abs(across.x()) > 0.5;
    var form = solid.form();
    double reach = form.reach(across);
    if (form instanceof Form.Box box) {
      var half = box.half();
      double height = Math.abs(across.z()) > 0.5 ? half.y() : half.z();
      double length = !endOn ? half.x() : half.y();
      form = new Form.Box(new Vec3(length, reach, height));
    } else if (endOn && form instanceof Form.Capsule capsule) {
      form = new Form.Sphere(capsule.radius());
    }
    var along = rotation.rotate(endOn ? Vec3.Y : Vec3.X);
    double y = solid.pose().position().y();
    return new PlanarSilhouette(
        form, StrictMath.atan2(-along.z(), along.x()), new Interval(y - reach, y + reach));
  }

  /**
   * Returns whether two solids overlap along y, and so can collide.
   *
   * @param offset the y of the other solid's body minus the y of this one's
   */
  public boolean overlapsInDepth(PlanarSilhouette other, double offset) {
    return other.depth.low() + offset < depth.high() - DEPTH_TOLERANCE
        && depth.low() < other.depth.high() + offset - DEPTH_TOLERANCE;
  }
}
