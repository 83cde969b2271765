package org.tagmata.core.internal.terrains;

import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** Level ground. */
public record Flat(Arguments arguments) implements Terrain {
  @Override
  public Landscape build(RandomStream random) {
    return with(List.of());
  }

  /** This ground with obstacles on it. */
  Landscape with(List<Landscape.Obstacle> obstacles) {
    var gravity = new Vec3(0, 0, -arguments.number("gravity"));
    return new Landscape(gravity, true, arguments.number("friction"), obstacles);
  }
}
