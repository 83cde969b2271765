package org.tagmata.core.internal.physics;

import java.util.List;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.World;

/**
 * An engine that steps a world in each lane of a vector. A trial works on its tables directly, so
 * that brains, actuators and guards run in vectors too.
 */
public interface VectorEngine extends Engine {
  /**
   * Builds worlds with every creature at rest.
   *
   * @param worlds at most {@link #batchGrain} of them, whose creatures have equal {@link
   *     #bodyPlan}s one by one
   * @param steps for each world its step, in seconds
   */
  VectorSimulation open(List<World> worlds, double[] steps);
}
