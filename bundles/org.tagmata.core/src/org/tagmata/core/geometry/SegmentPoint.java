package org.tagmata.core.geometry;

import org.tagmata.core.math.Vec3;

/**
 * A point on a segment, as a script gives it. A coordinate without a unit counts in half-sizes from
 * the centre of the segment's bounding box, so that it follows the segment's size. A coordinate
 * with a unit counts in metres from the segment's origin.
 *
 * @param value the three coordinates
 * @param metricMask has bit i set if coordinate i is in metres
 */
public record SegmentPoint(Vec3 value, int metricMask) {
  /**
   * Returns the point in metres, in the frame of a grown part.
   *
   * @param centre the centre of the part's bounding box
   * @param halfSizes the half-sizes of that box
   * @param scale the factor by which the part was scaled, which applies to coordinates in metres
   */
  public Vec3 resolve(Vec3 centre, Vec3 halfSizes, double scale) {
    var point = new double[3];
    for (int i = 0; i < 3; i++) {
      boolean inMetres = (metricMask >> i & 1) == 1;
      point[i] = inMetres ? value.get(i) * scale : centre.get(i) + value.get(i) * halfSizes.get(i);
    }
    return Vec3.of(point, 0);
  }

  /**
   * Returns this point moved by a multiple of an offset. Each coordinate of the offset is read in
   * the same unit as this point's.
   */
  public SegmentPoint plus(SegmentPoint shift, int times) {
    return new SegmentPoint(value.plus(shift.value.times(times)), metricMask);
  }
}
