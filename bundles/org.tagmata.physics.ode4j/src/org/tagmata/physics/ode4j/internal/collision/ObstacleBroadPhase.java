package org.tagmata.physics.ode4j.internal.collision;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Vec3;

/**
 * Finds the obstacles near each shape. A landscape may have thousands, so each shape keeps a
 * neighbour list, which is rebuilt only when the shape has moved far enough.
 */
public final class ObstacleBroadPhase {
  /** How far a shape may move before its neighbour list is rebuilt, in metres. */
  private static final double SKIN = 0.5;

  private static final int[] NONE = {};

  private final List<Obstacle> obstacles;
  private final @Nullable OdeGeometry[] geometries;
  private final @Nullable Vec3[] foundAt;
  private final int[][] neighbours;

  public ObstacleBroadPhase(List<Obstacle> obstacles, int shapes) {
    this.obstacles = obstacles;
    geometries = new OdeGeometry[obstacles.size()];
    foundAt = new Vec3[shapes];
    neighbours = new int[shapes][];
  }

  /** Returns the indices of the obstacles that a shape could touch now, in ascending order. */
  public int[] near(int shape, OdeGeometry geometry) {
    if (obstacles.isEmpty()) {
      return NONE;
    }
    var centre = geometry.pose.position();
    var before = foundAt[shape];
    if (before == null || centre.minus(before).length() > SKIN) {
      double reach = SignedDistance.boundingRadius(geometry.form) + SKIN;
      foundAt[shape] = centre;
      neighbours[shape] =
          IntStream.range(0, obstacles.size())
              .filter(i -> isNear(obstacles.get(i), centre, reach))
              .toArray();
    }
    return neighbours[shape];
  }

  OdeGeometry geometry(int index) {
    var geometry = geometries[index];
    if (geometry == null) {
      geometry = new OdeGeometry(new Form.Box(obstacles.get(index).half()));
      geometry.moveTo(obstacles.get(index).pose());
      geometries[index] = geometry;
    }
    return geometry;
  }

  private static boolean isNear(Obstacle obstacle, Vec3 centre, double reach) {
    return obstacle.pose().position().minus(centre).length() <= obstacle.half().length() + reach;
  }
}
