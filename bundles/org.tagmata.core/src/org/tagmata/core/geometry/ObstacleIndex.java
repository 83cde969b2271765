package org.tagmata.core.geometry;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.Landscape;

/**
 * Finds the obstacles near a point without testing each of them. It keeps a bounding box for each
 * run of consecutive obstacles, which lie close together in a terrain that is laid out in rows. In
 * any other order the answers are the same, and only come more slowly. It is immutable.
 */
public final class ObstacleIndex {
  private static final int RUN_LENGTH = 16;

  private final List<Landscape.Obstacle> obstacles;

  // The corners of each run's bounding box, with three coordinates for each.
  private final double[] lows;
  private final double[] highs;

  /** Indexes a list, which must not change afterwards. */
  public ObstacleIndex(List<Landscape.Obstacle> obstacles) {
    this.obstacles = obstacles;
    lows = new double[3 * ((obstacles.size() + RUN_LENGTH - 1) / RUN_LENGTH)];
    highs = new double[lows.length];
    Arrays.fill(lows, Double.POSITIVE_INFINITY);
    Arrays.fill(highs, Double.NEGATIVE_INFINITY);
    for (int i = 0; i < obstacles.size(); i++) {
      var half = obstacles.get(i).half();
      var centre = obstacles.get(i).pose().position();
      double reach = half.x() + half.y() + half.z();
      for (int axis = 0; axis < 3; axis++) {
        int at = 3 * (i / RUN_LENGTH) + axis;
        lows[at] = Math.min(lows[at], centre.get(axis) - reach);
        highs[at] = Math.max(highs[at], centre.get(axis) + reach);
      }
    }
  }

  /**
   * Replaces the contents of a list by the obstacles that come within a distance of a point, in
   * their order. It allocates nothing once the list has grown.
   */
  public void findWithin(
      double x, double y, double z, double distance, List<Landscape.Obstacle> found) {
    found.clear();
    for (int run = 0; 3 * run < lows.length; run++) {
      if (isNear(3 * run, x, distance)
          && isNear(3 * run + 1, y, distance)
          && isNear(3 * run + 2, z, distance)) {
        int end = Math.min(obstacles.size(), (run + 1) * RUN_LENGTH);
        for (int i = run * RUN_LENGTH; i < end; i++) {
          if (SignedDistance.isWithin(obstacles.get(i), x, y, z, distance)) {
            found.add(obstacles.get(i));
          }
        }
      }
    }
  }

  private boolean isNear(int at, double coordinate, double distance) {
    return coordinate + distance >= lows[at] && coordinate - distance <= highs[at];
  }
}
