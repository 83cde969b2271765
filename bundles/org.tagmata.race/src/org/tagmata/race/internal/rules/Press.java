package org.tagmata.race.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A key that was held down.
 *
 * @param from the first physics step in which it acted, counted from 0 at the start
 * @param until the first in which it no longer did
 */
public record Press(int key, int from, int until) {
  /** Checks what a file may have got wrong. */
  public Press {
    if (key < 0 || key >= KeyMap.SIZE || from < 0 || until <= from) {
      throw new IllegalArgumentException("a key press is impossible");
    }
  }

  /** The presses in a series of steps, each of which has a bit for each key that is down. */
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

  /** For each step, a bit for each key that these presses hold down. */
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
