package org.tagmata.physics.jbox2d.internal;

import java.lang.reflect.Field;
import java.util.List;
import org.jbox2d.common.Timer;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.World;

/**
 * A timer that never reads the clock. jbox2d profiles each of its steps and has no switch to turn that off, and reading the clock takes a twelfth of a small creature's time.
 */
final class StoppedTimer extends Timer {
  private static final Timer STOPPED = new StoppedTimer();
  private static final List<Field> OF_WORLD =
      List.of(
          open(World.class, "stepTimer"),
          open(World.class, "tempTimer"),
          open(World.class, "broadphaseTimer"));
  private static final Field ISLAND = open(World.class, "island");
  private static final Field OF_ISLAND = open(Island.class, "timer");

  private StoppedTimer() {}

  /**
   * Replaces a world's own timers, by reflection.
   */
  static void fit(World world) {
    try {
      for (var field : OF_WORLD) {
        field.set(world, STOPPED);
      }
      OF_ISLAND.set(ISLAND.get(world), STOPPED);
    } catch (IllegalAccessException e) {
      throw new LinkageError("jbox2d's timers cannot be replaced", e);
    }
  }

  @Override
  public void reset() {}

  @Override
  public float getMilliseconds() {
    return 0;
  }

  private static Field open(Class<?> owner, String name) {
    try {
      var field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException e) {
      throw new LinkageError("this is not the jbox2d that Tagmata was built with", e);
    }
  }
}
