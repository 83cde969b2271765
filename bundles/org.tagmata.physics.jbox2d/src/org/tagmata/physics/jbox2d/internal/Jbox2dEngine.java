package org.tagmata.physics.jbox2d.internal;

import java.util.List;
import java.util.Optional;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.Worlds;

/** The 2D engine. The library's x and y are the world's x and z, so its angles turn about -y. */
public final class Jbox2dEngine implements Engine {
  private final int velocityIterations;
  private final int positionIterations;

  /** Called by the catalog. */
  public Jbox2dEngine(Arguments arguments) {
    velocityIterations = arguments.integer("velocityIterations");
    positionIterations = arguments.integer("positionIterations");
  }

  @Override
  public Optional<String> refusal(Anatomy anatomy) {
    return anatomy.planar()
        ? Optional.empty()
        : Optional.of("it is 2D, so write 'planar creature' or use ode4j()");
  }

  @Override
  public Simulation open(List<World> worlds, double step) {
    return new Worlds(
        worlds.stream()
            .map(world -> new PlaneScene(world, step, velocityIterations, positionIterations))
            .toList());
  }
}
