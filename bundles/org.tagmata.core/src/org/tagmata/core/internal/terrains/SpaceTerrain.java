package org.tagmata.core.internal.terrains;

import java.util.List;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** The built-in terrain {@code space}, which has no ground, no gravity and no obstacles. */
public record SpaceTerrain() implements Terrain {
  @Override
  public Landscape build(RandomStream random) {
    return new Landscape(Vec3.ZERO, false, 0, List.of());
  }
}
