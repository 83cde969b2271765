package org.tagmata.physics.ode4j.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.math.Vec3;

/**
 * Finds the obstacles near each shape. A landscape may have thousands, so each shape keeps a neighbour list, which is rebuilt only when the shape has moved far enough.
 */
final class Obstacles {
  /**
   * How far a shape may move before its neighbour list is rebuilt, in metres.
   */
  private static final double LEEWAY = 0.5;

  private static final int[] NONE = {};

  private final List<Obstacle> all;
  private final @Nullable Hull[] hulls;
  private final @Nullable Vec3[] foundAt;
  private final int[][] neighbours;

  Obstacles(List<Obstacle> all, int shapes) {
    this.all = all;
    hulls = new Hull[all.size()];
    foundAt = new Vec3[shapes];
    neighbours = new int[shapes][];
  }

  /**
   * Returns the indices of the obstacles that a shape could touch now, in ascending order.
   */
  int[] near(int shape, Hull hull) {
    if (all.isEmpty()) {
      return NONE;
    }
    var centre = hull.pose.position();
    var before = foundAt[shape];
    if (before == null || centre.minus(before).length() > LEEWAY) {
      double reach = hull.corners.get(0).length() + hull.radius + LEEWAY;
      foundAt[shape] = centre;
      neighbours[shape] =
          IntStream.range(0, all.size()).filter(i -> isNear(all.get(i), centre, reach)).toArray();
    }
    return neighbours[shape];
  }

  Hull hull(int index) {
    var hull = hulls[index];
    if (hull == null) {
      hull = new Hull(new Form.Box(all.get(index).half()));
      hull.moveTo(all.get(index).pose());
      hulls[index] = hull;
    }
    return hull;
  }

  private static boolean isNear(Obstacle obstacle, Vec3 centre, double reach) {
    return obstacle.pose().position().minus(centre).length() <= obstacle.half().length() + reach;
  }
}
