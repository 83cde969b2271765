package com.example.outside;

import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;

/**
 * An engine for testing plug-ins. It solves the free fall of one creature exactly, with no contacts
 * or joints.
 */
public final class Ballistic implements Engine {
  @Override
  public Simulation open(List<World> worlds, double step) {
    var occupant = worlds.get(0).creatures().get(0);
    var state = new CreatureState(occupant.anatomy());
    int at = 0;
    for (var body : occupant.anatomy().bodies()) {
      for (int axis = 0; axis < 3; axis++) {
        state.bodies[at + axis] = occupant.start().position().plus(body.centre()).get(axis);
      }
      state.bodies[at + CreatureState.ROTATION] = 1;
      at += CreatureState.STRIDE;
    }
    return new Fall(state, worlds.get(0).landscape().gravity().z(), step);
  }

  private record Fall(CreatureState only, double gravity, double seconds) implements Simulation {
    @Override
    public CreatureState state(int world, int creature) {
      return only;
    }

    @Override
    public void step() {
      for (int z = 2; z < only.bodies.length; z += CreatureState.STRIDE) {
        only.bodies[z] +=
            (only.bodies[z + CreatureState.VELOCITY] + gravity * seconds / 2) * seconds;
        only.bodies[z + CreatureState.VELOCITY] += gravity * seconds;
      }
    }

    @Override
    public void retire(int world) {}

    @Override
    public void close() {}
  }
}
