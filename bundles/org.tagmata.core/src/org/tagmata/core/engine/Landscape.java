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
 */
public record Landscape(Vec3 gravity, boolean ground, double friction, List<Obstacle> obstacles) {
  /** Copies the list. */
  public Landscape {
    obstacles = List.copyOf(obstacles);
  }

  /** A fixed box, by its half-sizes. A 2D engine sees its cut through the x-z plane. */
  public record Obstacle(Vec3 half, Pose pose) {}
}
