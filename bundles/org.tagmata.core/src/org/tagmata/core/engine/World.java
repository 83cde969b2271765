package org.tagmata.core.engine;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Pose;

/**
 * What an engine simulates: a landscape and the creatures in it. All creatures collide with the
 * landscape and with each other.
 *
 * @param landscape the gravity, the ground and the obstacles
 * @param creatures the creatures, with the one that is being scored first
 */
public record World(Landscape landscape, List<Occupant> creatures) {
  /** Creates a world with an unmodifiable copy of the creatures. */
  public World {
    creatures = List.copyOf(creatures);
  }

  /**
   * A creature in a world, with the pose that it starts in.
   *
   * @param anatomy the creature's body
   * @param start the creature's frame within the world's frame; a planar creature is only ever
   *     rotated about y
   */
  public record Occupant(Anatomy anatomy, Pose start) {}
}
