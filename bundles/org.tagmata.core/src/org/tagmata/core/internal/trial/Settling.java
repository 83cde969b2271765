package org.tagmata.core.internal.trial;

import org.tagmata.core.math.Vec3;

/**
 * Decides when a creature has settled, so that scoring can start. That is after the trial's settling time, or later if the body is still moving then.
 */
final class Settling {
  /**
   * The time over which stillness is judged, in seconds.
   */
  private static final double WINDOW = 0.25;

  /**
   * The farthest that the centre of a settled body may move in one window, in metres.
   */
  private static final double STILL = 0.01;

  /**
   * The most windows by which settling is extended.
   */
  private static final int PATIENCE = 12;

  private final Actor actor;
  private final long window;
  private final long last;
  private long due;
  private Vec3 before;

  Settling(Actor actor, Conditions conditions) {
    this.actor = actor;
    window = Math.max(1, Math.round(WINDOW / conditions.variant().step()));
    due = conditions.freezeSteps() + conditions.settleSteps();
    last = conditions.settleSteps() == 0 ? due : due + PATIENCE * window;
    before = actor.centre();
  }

  /**
   * Returns whether settling is over. It must be called before each step, with the number of steps so far, until it returns true.
   */
  boolean isOver(long steps) {
    if (steps == due) {
      if (steps == last || actor.centre().minus(before).length() <= STILL) {
        return true;
      }
      due += window;
    }
    if (steps == due - window) {
      before = actor.centre();
    }
    return false;
  }
}
