package org.tagmata.core.catalog;

import java.util.Locale;

/**
 * The roles that a word can play in a script. A name is unique within one kind. Plug-ins can add
 * neurons, engines, terrains, measures and searches.
 */
public enum WordKind {
  /** A shape of a segment, such as {@code box}. */
  SHAPE,
  /** A type of joint, such as {@code revolute}. */
  JOINT,
  /** An actuator on a joint's axis, such as {@code servo}. */
  ACTUATOR,
  /** A type of muscle, such as {@code spring}. */
  MUSCLE,
  /**
   * A block of the language, such as {@code segment}, whose parameters are the properties that it
   * takes.
   */
  BLOCK,
  /** Something that a brain can sense, such as {@code angle}. */
  SIGNAL,
  /** A kind of neuron, such as {@code tanh}. */
  NEURON,
  /** A physics engine, such as {@code ode4j}. */
  ENGINE,
  /** A kind of surroundings, such as {@code flat}. */
  TERRAIN,
  /** A number about a trial, such as {@code distance}. */
  MEASURE,
  /** An arithmetic function, such as {@code min}. */
  FUNCTION,
  /** A search algorithm, such as {@code genetic}. */
  SEARCH,

  /**
   * Something about a moment of a trial that a measure can read in SI units, such as {@code tilt}.
   */
  QUANTITY;

  /**
   * {@return the kind's name in messages, which is also the name of its element in {@code
   * plugin.xml}}
   */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
