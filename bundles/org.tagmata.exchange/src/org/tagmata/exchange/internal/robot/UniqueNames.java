package org.tagmata.exchange.internal.robot;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names so that no two are the same. */
public final class UniqueNames {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /**
   * Returns the preferred name if it is still free, and otherwise the first free one among NAME_2,
   * NAME_3 and so on.
   */
  public String claim(String preferred) {
    var name = preferred;
    while (!taken.add(name)) {
      name = preferred + "_" + (counts.merge(preferred, 1, Integer::sum) + 1);
    }
    return name;
  }
}
