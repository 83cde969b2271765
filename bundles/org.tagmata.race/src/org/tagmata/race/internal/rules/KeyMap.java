package org.tagmata.race.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which key of the keyboard is which of each player's.
 *
 * @param codes the left player's and then the right player's; a character is its own code
 */
public record KeyMap(List<Integer> codes) {
  /** How many keys a player has. */
  public static final int SIZE = 12;

  /** The home row, the row above and the row below, each from left to right. */
  public static final KeyMap USUAL =
      new KeyMap(("asdfqwerzxcv" + "jkl;uiopm,./").chars().boxed().toList());

  /** Refuses a key that is there twice. */
  public KeyMap {
    codes = List.copyOf(codes);
    if (codes.size() != 2 * SIZE || Set.copyOf(codes).size() != codes.size()) {
      throw new IllegalArgumentException("a key map needs " + 2 * SIZE + " different keys");
    }
  }

  /** Reads what {@link #text} wrote. Any other text gives the usual map. */
  public static KeyMap parse(String text) {
    try {
      return new KeyMap(Stream.of(text.split(" ")).map(Integer::valueOf).toList());
    } catch (IllegalArgumentException e) {
      return USUAL;
    }
  }

  public String text() {
    return codes.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  /** The side is 0 for the left player and 1 for the right. */
  public int code(int side, int key) {
    return codes.get(side * SIZE + key);
  }

  /** A bit for each of a side's keys whose code is among these. */
  public int bits(int side, Set<Integer> down) {
    int bits = 0;
    for (int key = 0; key < SIZE; key++) {
      bits |= down.contains(code(side, key)) ? 1 << key : 0;
    }
    return bits;
  }

  /** Rebinds a key. If the code is taken, the two change places. */
  public KeyMap with(int side, int key, int code) {
    var changed = new ArrayList<>(codes);
    Collections.replaceAll(changed, code, code(side, key));
    changed.set(side * SIZE + key, code);
    return new KeyMap(changed);
  }
}
