package org.tagmata.exchange.internal.robot;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Hands out names so that no two are the same.
 */
public final class Namer {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /**
   * Returns the preferred name if it is still free, and otherwise the first free one among NAME_2, NAME_3 and so on.
   */
  public String take(String wish) {
    var name = wish;
    while (!taken.add(name)) {
      name = wish + "_" + (counts.merge(wish, 1, Integer::sum) + 1);
    }
    return name;
  }
}
