package org.tagmata.tests.engines;

import org.tagmata.core.engine.Engine;

/**
 * Runs the engine contract on the lanes engine with planar creatures.
 */
class LanesPlanarTest implements EngineContract {
  @Override
  public Engine engine() {
    return Scene.engine("lanes");
  }

  @Override
  public boolean planar() {
    return true;
  }

  @Override
  public long golden() {
    return 5968062552505263189L;
  }
}
