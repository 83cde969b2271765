package org.tagmata.exchange.internal.robot;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives out names, each once. */
public final class Namer {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** The wish, or else the first of WISH_2, WISH_3 ... that is free. */
  public String take(String wish) {
    var name = wish;
    while (!taken.add(name)) {
      name = wish + "_" + (counts.merge(wish, 1, Integer::sum) + 1);
    }
    return name;
  }
}
