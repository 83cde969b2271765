package org.tagmata.race.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Assigns a key of the keyboard to each race key of the two players.
 *
 * @param codes the key codes of the left player, and then those of the right player; the code of a
 *     character's key is that character
 */
public record RaceKeyMap(List<Integer> codes) {
  /** The number of keys that each player has. */
  public static final int KEYS_PER_PLAYER = 12;

  /**
   * The default map. Each player has four keys of the home row, four of the row above and four of
   * the row below, each from left to right.
   */
  public static final RaceKeyMap DEFAULT =
      new RaceKeyMap(("asdfqwerzxcv" + "jkl;uiopm,./").chars().boxed().toList());

  /** Checks that both players have all their keys, and that no code occurs twice. */
  public RaceKeyMap {
    codes = List.copyOf(codes);
    if (codes.size() != 2 * KEYS_PER_PLAYER || Set.copyOf(codes).size() != codes.size()) {
      throw new IllegalArgumentException(
          "a key map needs " + 2 * KEYS_PER_PLAYER + " different keys");
    }
  }

  /** Parses what {@link #format} wrote. Any other text gives the default map. */
  public static RaceKeyMap parse(String text) {
    try {
      return new RaceKeyMap(Stream.of(text.split(" ")).map(Integer::valueOf).toList());
    } catch (IllegalArgumentException e) {
      return DEFAULT;
    }
  }

  /** Returns the codes as text, which is how the preferences store the map. */
  public String format() {
    return codes.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  /**
   * Returns the code of a player's key.
   *
   * @param side 0 for the left player, 1 for the right
   */
  public int code(int side, int key) {
    return codes.get(side * KEYS_PER_PLAYER + key);
  }

  /** Returns a bit mask of those keys of a player whose codes are down. */
  public int mask(int side, Set<Integer> down) {
    int mask = 0;
    for (int key = 0; key < KEYS_PER_PLAYER; key++) {
      mask |= down.contains(code(side, key)) ? 1 << key : 0;
    }
    return mask;
  }

  /**
   * Returns this map with one key bound to a code. If another key has that code, the two swap
   * codes.
   */
  public RaceKeyMap rebound(int side, int key, int code) {
    var changed = new ArrayList<>(codes);
    Collections.replaceAll(changed, code, code(side, key));
    changed.set(side * KEYS_PER_PLAYER + key, code);
    return new RaceKeyMap(changed);
  }
}
