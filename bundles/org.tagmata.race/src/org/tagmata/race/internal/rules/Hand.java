package org.tagmata.race.internal.rules;

import java.util.function.IntUnaryOperator;

/** The keys that a person holds, a bit for each, as the physics gets them. */
public final class Hand implements IntUnaryOperator {
  private int held;
  private int unseen;

  /** Says which keys are down now. */
  public void hold(int keys) {
    unseen |= keys & ~held;
    held = keys;
  }

  public int held() {
    return held;
  }

  /** Forgets the taps that were made while the clock stood. */
  void forgetTaps() {
    unseen = 0;
  }

  /** The keys of the next step. A tap that fell between two steps acts for one. */
  @Override
  public int applyAsInt(int step) {
    int keys = held | unseen;
    unseen = 0;
    return keys;
  }
}
