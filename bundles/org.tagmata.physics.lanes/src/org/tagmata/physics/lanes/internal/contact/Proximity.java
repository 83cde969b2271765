package org.tagmata.physics.lanes.internal.contact;

import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.Vec;

/**
 * A point at which two shapes are close, as a formula sees it.
 *
 * @param position the point, relative to the centre of the first shape
 * @param normal the unit normal, towards the first shape
 * @param gap the distance along the normal, which is negative in an overlap and otherwise never
 *     less than the true distance between the shapes
 */
record Proximity(Vec position, Vec normal, Num gap) {
  /** The gap of a point that does not exist. */
  static final Num NONE = Num.of(1e6);

  Proximity onlyIf(Mask condition) {
    return new Proximity(position, normal, condition.select(gap, NONE));
  }
}
