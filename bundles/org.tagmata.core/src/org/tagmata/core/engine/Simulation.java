package org.tagmata.core.engine;

/** A batch of worlds in motion, used by one thread. */
public interface Simulation extends AutoCloseable {
  /** The arrays of one creature; the same object at every call. */
  CreatureState state(int world, int creature);

  /** Reads every creature's controls, advances all worlds by one step, and writes their states. */
  void step();

  /** Advances soft muscles alone by one step, while all bodies are held where they started. */
  default void stepFrozen() {}

  /** Says that a world's trial is over, so that it need not be stepped any more. */
  void retire(int world);

  @Override
  void close();
}
