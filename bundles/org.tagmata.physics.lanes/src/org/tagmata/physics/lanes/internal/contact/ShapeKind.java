package org.tagmata.physics.lanes.internal.contact;

import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;

/** The kinds of solid that need code of their own. */
public enum ShapeKind {
  SPHERE,
  CAPSULE,
  BOX;

  public static ShapeKind of(Form form) {
    return form instanceof Form.Box ? BOX : form instanceof Form.Capsule ? CAPSULE : SPHERE;
  }

  /** Returns the half-sizes of the box, segment or point that a form is the rounding of. */
  static Vec3 core(Form form) {
    if (form instanceof Form.Box box) {
      return box.half();
    }
    return form instanceof Form.Capsule capsule ? Vec3.X.times(capsule.length() / 2) : Vec3.ZERO;
  }

  /** Returns how far a form's surface lies from its {@link #core}. */
  static double radius(Form form) {
    return form instanceof Form.Box ? 0 : form.reach(Vec3.Z);
  }
}
