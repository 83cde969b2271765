package org.tagmata.core.engine;

/**
 * A batch of worlds in motion, which {@link Engine#open} creates. One thread uses it: that thread
 * writes the controls in each creature's {@link #state}, calls {@link #step}, and reads the new
 * motion from the same state.
 */
public interface Simulation extends AutoCloseable {
  /**
   * Returns the arrays of one creature. Every call with the same indices must return the same
   * object.
   *
   * @param world the world's index in the batch
   * @param creature the creature's index in {@link World#creatures()}
   * @return the creature's controls and motion
   */
  CreatureState state(int world, int creature);

  /**
   * Reads every creature's controls, advances all worlds by one time step, and writes the
   * creatures' states.
   */
  void step();

  /**
   * Advances only the soft muscles by one time step, while all rigid bodies are held where they
   * started. A trial calls this during its {@code freeze} phase. By default it does nothing.
   */
  default void stepFrozen() {}

  /**
   * Says that a world's trial is over, so that the engine need not step that world any more.
   *
   * @param world the world's index in the batch
   */
  void retire(int world);

  /** Releases whatever the simulation holds. It is not used afterwards. */
  @Override
  void close();
}
