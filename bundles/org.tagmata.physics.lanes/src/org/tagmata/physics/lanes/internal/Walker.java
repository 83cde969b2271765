package org.tagmata.physics.lanes.internal;

import java.util.function.Function;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;

/** Takes the {@link Row}s of one contact or axis from answer to answer. */
final class Walker {
  private final Call take;
  private final Call meet;
  private final Call glide;
  private final Call turn;
  private boolean met;

  /**
   * Binds four formulas.
   *
   * @param take keeps the answer, and answers whether any row would pass an edge
   * @param meet finds how soon
   * @param glide walks rows that meet no edge
   * @param turn walks rows of which some do
   */
  Walker(Function<Formula, Call> bind, Formula take, Formula meet, Formula glide, Formula turn) {
    this.take = bind.apply(take);
    this.meet = bind.apply(meet);
    this.glide = bind.apply(glide);
    this.turn = bind.apply(turn);
  }

  void review() {
    met = take.run();
    if (met) {
      meet.run();
    }
  }

  /** Gives what its formula answers if sides may have changed, and else what it answered before. */
  boolean walk(boolean before) {
    if (met) {
      return turn.run();
    }
    glide.run();
    return before;
  }
}
