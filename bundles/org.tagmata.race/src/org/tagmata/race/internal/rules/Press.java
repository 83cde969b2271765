package org.tagmata.race.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * One interval during which a key was held down. The components' names are keys of the {@code .races} format.
 * @param from the first physics step in which the key acted, counted from 0 at the start
 * @param until the first step in which it no longer acted
 */
public record Press(int key, int from, int until) {
  /**
   * Validates the values, which may come from a damaged file.
   */
  public Press {
    if (key < 0 || key >= KeyMap.SIZE || from < 0 || until <= from) {
      throw new IllegalArgumentException("a key press is impossible");
    }
  }

  /**
   * Finds the presses in a recording that has, for each step, a bit mask of the keys that were down.
   */
  static List<Press> in(List<Integer> steps) {
    var presses = new ArrayList<Press>();
    for (int key = 0; key < KeyMap.SIZE; key++) {
      int from = -1;
      for (int step = 0; step <= steps.size(); step++) {
        boolean down = step < steps.size() && (steps.get(step) >> key & 1) != 0;
        if (down && from < 0) {
          from = step;
        } else if (!down && from >= 0) {
          presses.add(new Press(key, from, step));
          from = -1;
        }
      }
    }
    return presses;
  }

  /**
   * Returns a function from a step to the bit mask of the keys that some presses hold down in it.
   */
  public static IntUnaryOperator script(List<Press> presses) {
    return step -> {
      int keys = 0;
      for (var press : presses) {
        keys |= press.from <= step && step < press.until ? 1 << press.key : 0;
      }
      return keys;
    };
  }
}
