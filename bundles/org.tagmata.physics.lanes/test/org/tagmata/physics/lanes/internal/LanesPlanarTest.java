package org.tagmata.physics.lanes.internal;

import org.tagmata.core.engine.Engine;
import org.tagmata.physics.contract.EngineContract;
import org.tagmata.physics.contract.SimulatedCreature;

/** Runs the engine contract on the lanes engine with planar creatures. */
class LanesPlanarTest implements EngineContract {
  @Override
  public Engine engine() {
    return SimulatedCreature.engine("lanes");
  }

  @Override
  public boolean planar() {
    return true;
  }

  @Override
  public long goldenHash() {
    return -8680623446615010500L;
  }
}
