package org.tagmata.core.internal.physics;

import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * A solid of a planar creature, seen along y.
 *
 * @param form with its x and z axes in the plane
 * @param angle how far that form is turned about y in its body's frame
 * @param depth what the solid covers along y, from its body's centre
 */
public record Silhouette(Form form, double angle, Interval depth) {
  /** In metres: solids that only touch along y pass each other. */
  private static final double CLEARANCE = 1e-6;

  /** Projects a solid that has one of its own axes along y. */
  public static Silhouette of(Solid solid) {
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
    return new Silhouette(
        form, StrictMath.atan2(-along.z(), along.x()), new Interval(y - reach, y + reach));
  }

  /** Whether two can meet, given how far the other's body is to the left of this one's. */
  public boolean meets(Silhouette other, double offset) {
    return other.depth.low() + offset < depth.high() - CLEARANCE
        && depth.low() < other.depth.high() + offset - CLEARANCE;
  }
}
