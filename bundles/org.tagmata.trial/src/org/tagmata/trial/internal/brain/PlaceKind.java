package org.tagmata.trial.internal.brain;

import java.util.Locale;

/** The named points of a world that creatures can sense and measures can ask for. */
public enum PlaceKind {
  GOAL,
  REFERENCE,
  LIGHT,
  FOOD,
  NEST,
  CUBE,
  OPPONENT;

  private final String label = name().toLowerCase(Locale.ROOT);

  /** Returns the name of this place in scripts. */
  public String label() {
    return label;
  }
}
