package org.tagmata.core.internal.terrains;

import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * The built-in terrain {@code flat}: level ground. The other terrains that have a ground build on
 * it.
 */
public record FlatTerrain(Arguments arguments) implements Terrain {
  @Override
  public Landscape build(RandomStream random) {
    return withObstacles(List.of());
  }

  /** Returns the landscape of this ground with obstacles on it. */
  Landscape withObstacles(List<Landscape.Obstacle> obstacles) {
    var gravity = new Vec3(0, 0, -arguments.number("gravity"));
    return new Landscape(gravity, true, arguments.number("friction"), obstacles);
  }
}
