package org.tagmata.physics.vector;

import java.util.function.IntPredicate;

/**
 * The running worlds of a {@link VectorEngine}, one in each lane. Lanes beyond the last world hold
 * copies of the first.
 */
public interface VectorSimulation extends WorldTables {
  /**
   * Reads the controls, advances each world by its step, and writes the motion. Contacts are
   * written only by {@link #senseTouches}.
   */
  void step();

  /**
   * Advances only the soft muscles, while all bodies are held where they started.
   *
   * @param due selects the lanes to advance; in the others nothing moves, and no energy is supplied
   */
  void stepFrozen(IntPredicate due);
}
