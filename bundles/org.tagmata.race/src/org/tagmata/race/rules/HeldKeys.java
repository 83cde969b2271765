package org.tagmata.race.rules;

import java.util.function.IntUnaryOperator;

/**
 * The keys that a person holds down, as a bit mask with one bit for each key. The UI sets the mask,
 * and the simulation reads it once in each physics step.
 */
public final class HeldKeys implements IntUnaryOperator {
  private int held;
  private int pendingTaps;

  /** Sets the mask of the keys that are down now. */
  public void set(int keys) {
    pendingTaps |= keys & ~held;
    held = keys;
  }

  /** Returns the mask of the keys that are down now. */
  public int held() {
    return held;
  }

  /** Forgets the taps that were made while the clock was stopped. */
  void forgetTaps() {
    pendingTaps = 0;
  }

  /**
   * Returns the keys that act in the next step. A tap that began and ended between two steps acts
   * for one step.
   */
  @Override
  public int applyAsInt(int step) {
    int keys = held | pendingTaps;
    pendingTaps = 0;
    return keys;
  }
}
