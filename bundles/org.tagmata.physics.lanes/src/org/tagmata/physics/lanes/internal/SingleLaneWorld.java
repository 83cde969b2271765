package org.tagmata.physics.lanes.internal;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.physics.SequentialSimulation;
import org.tagmata.physics.vector.StateCopier;

/**
 * Adapts a one-lane {@link LanesSimulation} to the plain arrays of {@link CreatureState}, through
 * which every engine can be driven.
 */
final class SingleLaneWorld implements SequentialSimulation.SteppedWorld {
  private final LanesSimulation simulation;
  private final StateCopier[] copiers;

  SingleLaneWorld(LanesSimulation simulation, World world) {
    this.simulation = simulation;
    copiers = new StateCopier[world.creatures().size()];
    Arrays.setAll(
        copiers,
        i ->
            new StateCopier(
                simulation.creature(i), 0, new CreatureState(world.creatures().get(i).anatomy())));
    copyStateOut();
  }

  @Override
  public List<CreatureState> states() {
    return Arrays.stream(copiers).map(StateCopier::state).toList();
  }

  @Override
  public void step() {
    copyControlsIn();
    simulation.step();
    copyStateOut();
  }

  @Override
  public void stepFrozen() {
    copyControlsIn();
    simulation.stepFrozen(lane -> true);
    copyStateOut();
  }

  private void copyControlsIn() {
    for (var copier : copiers) {
      copier.controlsToTables();
    }
  }

  private void copyStateOut() {
    simulation.senseTouches();
    for (int i = 0; i < copiers.length; i++) {
      copiers[i].motionToState();
      copiers[i].touchesToState();
      simulation.readParticles(0, i, copiers[i].state());
    }
  }
}
