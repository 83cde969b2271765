package org.tagmata.core.internal.brain;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/** What a creature can sense besides its own body, as it is now. */
public interface Surroundings {
  /** A world with no places. */
  Surroundings EMPTY = place -> null;

  /** Where a place is, or null if this world has none. */
  @Nullable Vec3 find(Place place);

  /** Whether the creature carries food. */
  default boolean carrying() {
    return false;
  }
}
