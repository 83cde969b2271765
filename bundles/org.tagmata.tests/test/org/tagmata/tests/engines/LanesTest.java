package org.tagmata.tests.engines;

import org.tagmata.core.engine.Engine;

/**
 * Runs the engine contract on the lanes engine in 3D.
 */
class LanesTest implements EngineContract, SpatialContract {
  @Override
  public Engine engine() {
    return Scene.engine("lanes");
  }

  @Override
  public boolean planar() {
    return false;
  }

  @Override
  public long golden() {
    return -1921064299746038410L;
  }
}
