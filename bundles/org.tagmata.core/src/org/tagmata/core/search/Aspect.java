package org.tagmata.core.search;

import java.util.Locale;

/** What an experiment may let evolution change. */
public enum Aspect {
  /** The numbers written with {@code in}. */
  PARAMETERS,
  /** The weights of wires and networks. */
  WEIGHTS,
  /** Which neurons and wires there are. */
  WIRING,
  /** Which segments, joints and muscles there are. */
  BODY;

  /** As a script writes it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
