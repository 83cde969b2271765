package org.tagmata.core.internal.terrains;

import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * The built-in terrain {@code water}: still water without bounds, in which weight and buoyancy
 * cancel.
 */
public record WaterTerrain(Arguments arguments) implements Terrain {
  @Override
  public Landscape build(RandomStream random) {
    return new Landscape(Vec3.ZERO, false, 0, List.of(), arguments.number("drag"));
  }
}
