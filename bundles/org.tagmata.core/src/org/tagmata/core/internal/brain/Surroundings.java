package org.tagmata.core.internal.brain;

/** What a creature can sense besides its own body, as it is now. */
public interface Surroundings {
  /** A world with no places. */
  Surroundings EMPTY = (place, into) -> false;

  /** Sets an arrow to where a place is now, and says whether the world has that place. */
  boolean find(Place place, Arrow into);

  /** Whether the creature carries food. */
  default boolean carrying() {
    return false;
  }
}
