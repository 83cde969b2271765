package org.tagmata.physics.ode4j.internal.collision;

import java.util.ArrayList;
import java.util.List;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;

/**
 * A form at a pose in the world, with its bounding box and the ode4j geom that the library's
 * colliders take.
 */
public final class OdeGeometry {
  /**
   * The rotation from the library's capsules, which lie along z, to Tagmata's, which lie along x.
   */
  private static final Quat Z_TO_X = new Quat(Math.sqrt(0.5), 0, Math.sqrt(0.5), 0);

  final Form form;

  /**
   * The corners of the form's core, in its own frame. The form is everything within {@link #radius}
   * of their convex hull.
   */
  final List<Vec3> corners = new ArrayList<>();

  final double radius;
  Pose pose = Pose.IDENTITY;

  /** The half-sizes of the form's axis-aligned bounding box. */
  Vec3 boundsHalfSize = Vec3.ZERO;

  private final DGeom geom;
  private boolean geomIsCurrent;

  public OdeGeometry(Form form) {
    this.form = form;
    if (form instanceof Form.Box box) {
      var half = box.half();
      radius = 0;
      geom = OdeHelper.createBox(2 * half.x(), 2 * half.y(), 2 * half.z());
      for (int i = 0; i < 8; i++) {
        corners.add(
            new Vec3(
                (i & 1) == 0 ? half.x() : -half.x(),
                (i & 2) == 0 ? half.y() : -half.y(),
                (i & 4) == 0 ? half.z() : -half.z()));
      }
    } else if (form instanceof Form.Capsule capsule) {
      radius = capsule.radius();
      geom = OdeHelper.createCapsule(radius, capsule.length());
      corners.add(Vec3.X.times(capsule.length() / 2));
      corners.add(Vec3.X.times(-capsule.length() / 2));
    } else {
      radius = ((Form.Sphere) form).radius();
      geom = OdeHelper.createSphere(radius);
      corners.add(Vec3.ZERO);
    }
  }

  public void moveTo(Pose newPose) {
    pose = newPose;
    geomIsCurrent = false;
    var inverseRotation = newPose.rotation().inverse();
    boundsHalfSize =
        new Vec3(
            form.reach(inverseRotation.rotate(Vec3.X)),
            form.reach(inverseRotation.rotate(Vec3.Y)),
            form.reach(inverseRotation.rotate(Vec3.Z)));
  }

  /** Returns whether the form's bounding box overlaps another axis-aligned box. */
  boolean boundsOverlap(Vec3 centre, Vec3 half) {
    var position = pose.position();
    return Math.abs(position.x() - centre.x()) <= boundsHalfSize.x() + half.x()
        && Math.abs(position.y() - centre.y()) <= boundsHalfSize.y() + half.y()
        && Math.abs(position.z() - centre.z()) <= boundsHalfSize.z() + half.z();
  }

  /** Returns the library's geom, which is moved to the current pose only when it is needed. */
  DGeom geom() {
    if (!geomIsCurrent) {
      geomIsCurrent = true;
      var position = pose.position();
      var rotation = pose.rotation();
      geom.setPosition(position.x(), position.y(), position.z());
      geom.setQuaternion(
          OdeBody.quaternion(form instanceof Form.Capsule ? rotation.times(Z_TO_X) : rotation));
    }
    return geom;
  }
}
