package org.tagmata.core.internal.brain;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.model.Neuron;

/** One thing that a path names. */
public sealed interface Endpoint {
  /**
   * A signal.
   *
   * @param index of the anatomy's axis, muscle or actuator if the signal is of one, else of the
   *     part
   * @param component into the signal's components, or -1 for the whole
   */
  record Sensor(Signal signal, int index, int component, String name) implements Endpoint {}

  /**
   * A grown copy of a neuron.
   *
   * @param home the part whose brain has it, or null for the central one
   * @param output which output of a network, or -1 for all that it has
   */
  record Cell(Neuron neuron, @Nullable Node home, int output) implements Endpoint {}
}
