package org.tagmata.physics.lanes.internal.contact;

import org.tagmata.core.body.Form;

/** The kinds of solid that have collision formulas of their own. */
public enum ShapeKind {
  SPHERE,
  CAPSULE,
  BOX;

  public static ShapeKind of(Form form) {
    return form instanceof Form.Box ? BOX : form instanceof Form.Capsule ? CAPSULE : SPHERE;
  }
}
