package org.tagmata.compiler.brain;

import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.model.Neuron;

/** A sensor or a neuron that a path in a brain resolves to. One path may resolve to several. */
public sealed interface PathEndpoint {
  /**
   * A signal of the body.
   *
   * @param index the index in the anatomy of the axis, muscle, actuator or part that has the signal
   * @param component the index among the signal's components, or -1 for the signal as a whole
   * @param name the full name that viewers show
   */
  record SensorEndpoint(SensorSignal signal, int index, int component, String name)
      implements PathEndpoint {}

  /**
   * One grown copy of a neuron.
   *
   * @param home the part whose brain holds the copy, or null for the central brain
   * @param output the index of one output of a network, or -1 for all outputs
   */
  record NeuronEndpoint(Neuron neuron, @Nullable PartNode home, int output)
      implements PathEndpoint {}
}
