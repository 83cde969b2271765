package org.tagmata.physics.lanes.internal;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.StateCopier;
import org.tagmata.core.internal.physics.VectorSimulation;
import org.tagmata.core.internal.physics.Worlds;

/** One world of lanes behind the arrays that every engine offers. */
final class SingleWorld implements Worlds.Scene {
  private final VectorSimulation simulation;
  private final StateCopier[] copiers;

  SingleWorld(VectorSimulation simulation, World world) {
    this.simulation = simulation;
    copiers = new StateCopier[world.creatures().size()];
    Arrays.setAll(
        copiers,
        i ->
            new StateCopier(
                simulation.creature(i), 0, new CreatureState(world.creatures().get(i).anatomy())));
    report();
  }

  @Override
  public List<CreatureState> states() {
    return Arrays.stream(copiers).map(StateCopier::state).toList();
  }

  @Override
  public void step() {
    for (var copier : copiers) {
      copier.controlsToTables();
    }
    simulation.step();
    report();
  }

  private void report() {
    simulation.senseTouches();
    for (var copier : copiers) {
      copier.motionToState();
      copier.touchesToState();
    }
  }
}
