package org.tagmata.physics.jbox2d.internal;

import java.lang.reflect.Field;
import java.util.List;
import org.jbox2d.common.Timer;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.World;

/**
 * A timer that never reads the clock. jbox2d profiles each of its steps and has no switch to turn
 * that off, and reading the clock takes a twelfth of a small creature's time.
 */
final class StoppedTimer extends Timer {
  private static final Timer STOPPED = new StoppedTimer();
  private static final List<Field> WORLD_TIMERS =
      List.of(
          accessibleField(World.class, "stepTimer"),
          accessibleField(World.class, "tempTimer"),
          accessibleField(World.class, "broadphaseTimer"));
  private static final Field ISLAND = accessibleField(World.class, "island");
  private static final Field ISLAND_TIMER = accessibleField(Island.class, "timer");

  private StoppedTimer() {}

  /** Replaces a world's own timers, by reflection. */
  static void install(World world) {
    try {
      for (var field : WORLD_TIMERS) {
        field.set(world, STOPPED);
      }
      ISLAND_TIMER.set(ISLAND.get(world), STOPPED);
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

  private static Field accessibleField(Class<?> owner, String name) {
    try {
      var field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException e) {
      throw new LinkageError("this is not the jbox2d that Tagmata was built with", e);
    }
  }
}
