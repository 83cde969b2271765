package org.tagmata.race.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * One interval during which a key was held down. The components' names are keys of the {@code
 * .races} format.
 *
 * @param from the first physics step in which the key acted, counted from 0 at the start
 * @param until the first step in which it no longer acted
 */
public record KeyPress(int key, int from, int until) {
  /** Validates the values, which may come from a damaged file. */
  public KeyPress {
    if (key < 0 || key >= RaceKeyMap.KEYS_PER_PLAYER || from < 0 || until <= from) {
      throw new IllegalArgumentException("a key press has an invalid key or interval");
    }
  }

  /**
   * Finds the presses in a recording that has, for each step, a bit mask of the keys that were
   * down.
   */
  static List<KeyPress> fromMasks(List<Integer> masks) {
    var presses = new ArrayList<KeyPress>();
    for (int key = 0; key < RaceKeyMap.KEYS_PER_PLAYER; key++) {
      int from = -1;
      for (int step = 0; step <= masks.size(); step++) {
        boolean down = step < masks.size() && (masks.get(step) >> key & 1) != 0;
        if (down && from < 0) {
          from = step;
        } else if (!down && from >= 0) {
          presses.add(new KeyPress(key, from, step));
          from = -1;
        }
      }
    }
    return presses;
  }

  /**
   * Returns a function from a step to the bit mask of the keys that some presses hold down in it.
   */
  static IntUnaryOperator toMasks(List<KeyPress> presses) {
    return step -> {
      int keys = 0;
      for (var press : presses) {
        keys |= press.from <= step && step < press.until ? 1 << press.key : 0;
      }
      return keys;
    };
  }
}
