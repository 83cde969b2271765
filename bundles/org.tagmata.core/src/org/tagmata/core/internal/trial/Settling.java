package org.tagmata.core.internal.trial;

import org.tagmata.core.math.Vec3;

/**
 * Decides when scoring starts: after the time asked for, and later if the body is still falling.
 */
final class Settling {
  /** In seconds: over how long stillness is judged. */
  private static final double WINDOW = 0.25;

  /** In metres: how far a still body's centre may move in that time. */
  private static final double STILL = 0.01;

  /** How many windows are added at most. */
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

  /** Asked before each step, with the number made so far, until it says yes. */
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
