package org.tagmata.physics.ode4j.internal;

import java.util.List;
import java.util.Optional;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.internal.ErrorHdl;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.Worlds;

/** The 3D engine: ode4j's colliders and its direct solver, {@code step}. */
public final class Ode4jEngine implements Engine {
  /** The solver's time grows with the cube of these; docs/physics.md has the measurements. */
  private static final int MOST_BODIES = 64;

  private static final int MOST_SOLIDS = 256;
  private static final int MOST_MUSCLES = 512;

  static {
    // Closing is global, so it is never done.
    OdeHelper.initODE2(0);
    // The library would log these. It throws after an error, and goes on after a message.
    ErrorHdl.dSetMessageHandler((number, text, values) -> {});
    ErrorHdl.dSetErrorHandler((number, text, values) -> {});
    ErrorHdl.dSetDebugHandler((number, text, values) -> {});
  }

  @Override
  public Optional<String> refusal(Anatomy anatomy) {
    return excess(
            anatomy.bodies().size(),
            MOST_BODIES,
            "moving parts",
            "lower a 'repeat', or make some joints 'fixed'")
        .or(() -> excess(anatomy.solids().size(), MOST_SOLIDS, "shapes", "use fewer"))
        .or(() -> excess(anatomy.muscles().size(), MOST_MUSCLES, "muscles", "use fewer"));
  }

  @Override
  public Simulation open(List<World> worlds, double step) {
    return new Worlds(worlds.stream().map(world -> new OdeScene(world, step)).toList());
  }

  private static Optional<String> excess(int count, int most, String what, String mend) {
    return count <= most
        ? Optional.empty()
        : Optional.of(
            "it is too slow beyond " + most + " " + what + ", and this has " + count + "; " + mend);
  }
}
