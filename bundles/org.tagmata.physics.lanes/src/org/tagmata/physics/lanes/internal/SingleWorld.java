package org.tagmata.physics.lanes.internal;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.StateCopier;
import org.tagmata.core.internal.physics.Worlds;

/**
 * Adapts a one-lane {@link LanesSimulation} to the plain arrays of {@link CreatureState}, through which every engine can be driven.
 */
final class SingleWorld implements Worlds.Scene {
  private final LanesSimulation simulation;
  private final StateCopier[] copiers;

  SingleWorld(LanesSimulation simulation, World world) {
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
    takeControls();
    simulation.step();
    report();
  }

  @Override
  public void stepFrozen() {
    takeControls();
    simulation.stepFrozen(lane -> true);
    report();
  }

  private void takeControls() {
    for (var copier : copiers) {
      copier.controlsToTables();
    }
  }

  private void report() {
    simulation.senseTouches();
    for (int i = 0; i < copiers.length; i++) {
      copiers[i].motionToState();
      copiers[i].touchesToState();
      simulation.readParticles(0, i, copiers[i].state());
    }
  }
}
