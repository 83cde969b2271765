package org.tagmata.core.internal.brain;

/**
 * The current state of what a creature can sense besides its own body.
 */
public interface Surroundings {
  /**
   * The surroundings of a world that has no places.
   */
  Surroundings EMPTY = (place, into) -> false;

  /**
   * Writes the current position of a place into a vector, and returns whether the world has that place.
   */
  boolean find(Place place, Arrow into);

  /**
   * Returns whether the creature carries food.
   */
  default boolean carrying() {
    return false;
  }
}
