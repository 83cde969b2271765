package org.tagmata.physics.vector;

import java.util.List;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.World;

/**
 * An engine that steps one world in each lane of a SIMD vector. A trial works on the engine's
 * tables directly, so that brains, actuators and guards run in vectors too.
 */
public interface VectorEngine extends Engine {
  /**
   * Builds worlds with every creature at rest.
   *
   * @param worlds at most {@link #batchGrain} worlds, whose corresponding creatures have equal
   *     {@link #bodyPlan}s
   * @param steps the physics step of each world, in seconds
   */
  VectorSimulation open(List<World> worlds, double[] steps);
}
