package org.tagmata.core.internal.brain;

import java.util.Locale;

/** A point of the world that creatures sense and measures ask for. */
public enum Place {
  GOAL,
  REFERENCE,
  LIGHT,
  FOOD,
  NEST,
  CUBE,
  OPPONENT;

  private final String label = name().toLowerCase(Locale.ROOT);

  /** Its name in scripts. */
  public String label() {
    return label;
  }
}
