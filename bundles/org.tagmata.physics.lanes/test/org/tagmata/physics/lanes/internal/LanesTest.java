package org.tagmata.physics.lanes.internal;

import org.tagmata.core.engine.Engine;
import org.tagmata.physics.contract.EngineContract;
import org.tagmata.physics.contract.MultiAxisJointContract;
import org.tagmata.physics.contract.SimulatedCreature;

/** Runs the engine contract on the lanes engine in 3D. */
class LanesTest implements EngineContract, MultiAxisJointContract {
  @Override
  public Engine engine() {
    return SimulatedCreature.engine("lanes");
  }

  @Override
  public boolean planar() {
    return false;
  }

  @Override
  public long goldenHash() {
    return -8265079061162122300L;
  }
}
