package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;

/**
 * A {@link CollisionShape} as a formula sees it: a box, a segment along x or a point, rounded off
 * by a radius.
 *
 * @param centre the centre, relative to that of the first shape of a pair
 * @param flat whether the shape is an outline in the x-z plane
 */
record RoundedBox(Vec centre, Mat axes, Vec halfSize, Num radius, boolean flat) {
  /** Reads a shape, with its centre taken from that of the first of its pair. */
  static RoundedBox of(CollisionShape.ShapeFields fields, TableOperand shape, TableOperand first) {
    var centre =
        shape.equals(first)
            ? Vec.ZERO
            : shape
                .get(fields.base)
                .minus(first.get(fields.base))
                .plus(shape.get(fields.centre).minus(first.get(fields.centre)));
    return new RoundedBox(
        centre,
        shape.get(fields.axes),
        shape.get(fields.halfSize),
        shape.get(fields.radius),
        fields.flat);
  }

  /** Returns the indices of the axes along which the shape has faces that can touch. */
  List<Integer> faceAxes() {
    return flat ? List.of(0, 2) : List.of(0, 1, 2);
  }

  /** Transforms a vector from the world's axes to this shape's. */
  Vec toLocal(Vec vector) {
    return axes.transposed().times(vector);
  }
}
