package org.tagmata.core.internal.catalog;

import org.tagmata.core.math.Vec3;

/**
 * A point on a segment, as a script gives it. A coordinate without a unit counts in half-sizes from the centre of the segment's bounding box, so that it follows the segment's size. A coordinate with a unit counts in metres from the segment's origin.
 * @param value the three coordinates
 * @param metricMask has bit i set if coordinate i is in metres
 */
public record Spot(Vec3 value, int metric) {
  /**
   * Returns the point in metres, in the frame of a grown part.
   * @param centre the centre of the part's bounding box
   * @param halfSizes the half-sizes of that box
   * @param scale the factor by which the part was scaled, which applies to coordinates in metres
   */
  public Vec3 on(Vec3 centre, Vec3 half, double scale) {
    var point = new double[3];
    for (int i = 0; i < 3; i++) {
      boolean inMetres = (metric >> i & 1) == 1;
      point[i] = inMetres ? value.get(i) * scale : centre.get(i) + value.get(i) * half.get(i);
    }
    return Vec3.of(point, 0);
  }

  /**
   * Returns this point moved by a multiple of an offset. Each coordinate of the offset is read in the same unit as this point's.
   */
  public Spot plus(Spot shift, int times) {
    return new Spot(value.plus(shift.value.times(times)), metric);
  }
}
