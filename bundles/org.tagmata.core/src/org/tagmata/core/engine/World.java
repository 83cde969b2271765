package org.tagmata.core.engine;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Pose;

/** A landscape with creatures, all of which collide with it and with each other. */
public record World(Landscape landscape, List<Occupant> creatures) {
  /** Copies the list. */
  public World {
    creatures = List.copyOf(creatures);
  }

  /** A creature, and where its frame starts. A planar one is only ever turned about y. */
  public record Occupant(Anatomy anatomy, Pose start) {}
}
