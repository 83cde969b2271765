package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import org.tagmata.core.internal.kernel.Mat;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Vec;

/**
 * A {@link CollisionShape} as a formula sees it: a box, a segment along x or a point, rounded off by a radius.
 * @param centre the centre, relative to that of the first shape of a pair
 * @param flat whether the shape is an outline in the x-z plane
 */
record Convex(Vec centre, Mat axes, Vec half, Num radius, boolean flat) {
  /** Reads a shape, with its centre taken from that of the first of its pair. */
  static Convex of(CollisionShape.Fields fields, Operand shape, Operand first) {
    var centre =
        shape.equals(first)
            ? Vec.ZERO
            : shape
                .get(fields.base)
                .minus(first.get(fields.base))
                .plus(shape.get(fields.centre).minus(first.get(fields.centre)));
    return new Convex(
        centre,
        shape.get(fields.axes),
        shape.get(fields.half),
        shape.get(fields.radius),
        fields.flat);
  }

  /**
   * Returns the indices of the axes along which the shape has faces that can touch.
   */
  List<Integer> faces() {
    return flat ? List.of(0, 2) : List.of(0, 1, 2);
  }

  /**
   * Transforms a vector from the world's axes to this shape's.
   */
  Vec local(Vec vector) {
    return axes.transposed().times(vector);
  }
}
