package org.tagmata.core.geometry;

import org.tagmata.core.body.Form;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** The support function of a rotated form, which says how far the form extends in a direction. */
public final class SupportFunction {
  private SupportFunction() {}

  /**
   * Returns how far a form extends from its centre along a direction, in metres.
   *
   * @param rotation the form's rotation, in the frame of the direction
   * @param direction a unit vector
   */
  public static double reach(Form form, Quat rotation, Vec3 direction) {
    return form.reach(rotation.inverse().rotate(direction));
  }
}
