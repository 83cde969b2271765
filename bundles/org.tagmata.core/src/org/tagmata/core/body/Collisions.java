package org.tagmata.core.body;

/**
 * The collision filter of one creature, which says which pairs of its own parts collide. It is
 * immutable, and threads may share it.
 */
public interface Collisions {
  /** The filter under which no part collides with another. */
  Collisions NONE = (first, second) -> false;

  /**
   * Tells whether two parts collide. The order of the two does not matter, and parts of the same
   * rigid body never collide.
   *
   * @param first the index of a part in {@link Anatomy#parts()}
   * @param second the index of another part
   * @return true if the engine must keep the two parts from passing through each other
   */
  boolean between(int first, int second);
}
