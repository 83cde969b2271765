package org.tagmata.core.catalog;

import java.util.Locale;

/** The roles that a word can have. Names are unique within one. */
public enum WordKind {
  SHAPE,
  JOINT,
  ACTUATOR,
  MUSCLE,
  /** A block of the language, whose parameters are the properties that it takes. */
  BLOCK,
  SIGNAL,
  NEURON,
  ENGINE,
  TERRAIN,
  MEASURE,
  FUNCTION,
  SEARCH;

  /** The name in messages, and of the element in {@code plugin.xml}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
