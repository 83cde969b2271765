package org.tagmata.core.internal.catalog;

import org.tagmata.core.math.Vec3;

/**
 * A point on a segment.
 *
 * @param metric bit i says that coordinate i is in metres from the origin, not in half-sizes
 */
public record Spot(Vec3 value, int metric) {
  /** The point in the frame of a part with this box around it, grown at this scale. */
  public Vec3 on(Vec3 centre, Vec3 half, double scale) {
    var point = new double[3];
    for (int i = 0; i < 3; i++) {
      boolean inMetres = (metric >> i & 1) == 1;
      point[i] = inMetres ? value.get(i) * scale : centre.get(i) + value.get(i) * half.get(i);
    }
    return Vec3.of(point, 0);
  }

  /** This, moved by a multiple of another spot that is taken to be in the same measures. */
  public Spot plus(Spot shift, int times) {
    return new Spot(value.plus(shift.value.times(times)), metric);
  }
}
