package org.tagmata.core.internal.physics;

import java.util.function.IntPredicate;

/** The worlds of a {@link VectorEngine}. Lanes beyond the last world hold copies of the first. */
public interface VectorSimulation extends WorldTables {
  /** Reads the controls, advances each world by its step, and writes all motion but the touches. */
  void step();

  /**
   * Advances soft muscles alone, while all bodies are held where they started.
   *
   * @param due the lanes to advance; in the others nothing moves, and no energy is supplied
   */
  void stepFrozen(IntPredicate due);
}
