package org.tagmata.core.search;

import java.util.Locale;

/** The aspects of a creature that an experiment's {@code evolve} clause may let a search change. */
public enum Aspect {
  /** The numbers that the script gives a range with {@code in}, such as sizes and frequencies. */
  PARAMETERS,
  /** The weights of wires and networks. */
  WEIGHTS,
  /** The brain's topology: which neurons and wires there are. */
  WIRING,
  /** The body's topology: which segments, joints and muscles there are. */
  BODY;

  /** {@return the aspect's name as a script writes it} */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
