package org.tagmata.core.engine;

import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * What does not move in a world. Creatures start over the origin, at height 0.
 *
 * @param gravity the acceleration, in m/s²
 * @param ground whether everything below height 0 is solid, without end
 * @param friction of the ground and the obstacles
 * @param drag of the water that fills it, in N for each m² of surface and m/s along its normal. The
 *     trial turns it into {@link CreatureState#pushes}, so an engine need not read it
 */
public record Landscape(
    Vec3 gravity, boolean ground, double friction, List<Obstacle> obstacles, double drag) {
  /** Copies the list. */
  public Landscape {
    obstacles = List.copyOf(obstacles);
  }

  /** A dry landscape. */
  public Landscape(Vec3 gravity, boolean ground, double friction, List<Obstacle> obstacles) {
    this(gravity, ground, friction, obstacles, 0);
  }

  /** The height of the highest surface over or under a point; 0 where there is none. */
  public double heightAt(Vec3 point) {
    double height = 0;
    for (var obstacle : obstacles) {
      height = Math.max(height, obstacle.topAt(point));
    }
    return height;
  }

  /** A fixed box, by its half-sizes. A 2D engine sees its cut through the x-z plane. */
  public record Obstacle(Vec3 half, Pose pose) {
    /** Cuts the upright line through a point with the box's three slabs. */
    private double topAt(Vec3 point) {
      var foot = new Vec3(point.x(), point.y(), 0).minus(pose.position());
      if (foot.groundLength() > half.length()) {
        return 0;
      }
      var back = pose.rotation().inverse();
      var from = back.rotate(foot);
      var up = back.rotate(Vec3.Z);
      double bottom = Double.NEGATIVE_INFINITY;
      double top = Double.POSITIVE_INFINITY;
      for (int axis = 0; axis < 3; axis++) {
        if (up.get(axis) != 0) {
          double one = (-half.get(axis) - from.get(axis)) / up.get(axis);
          double other = (half.get(axis) - from.get(axis)) / up.get(axis);
          bottom = Math.max(bottom, Math.min(one, other));
          top = Math.min(top, Math.max(one, other));
        } else if (Math.abs(from.get(axis)) > half.get(axis)) {
          return 0;
        }
      }
      return bottom <= top ? top : 0;
    }
  }
}
