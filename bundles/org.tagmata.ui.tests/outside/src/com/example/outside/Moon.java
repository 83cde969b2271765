package com.example.outside;

import java.util.List;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** A terrain for testing plug-ins, with the moon's gravity and no ground. */
public final class Moon implements Terrain {
  @Override
  public Landscape build(RandomStream random) {
    return new Landscape(new Vec3(0, 0, -1.62), false, 1, List.of());
  }
}
