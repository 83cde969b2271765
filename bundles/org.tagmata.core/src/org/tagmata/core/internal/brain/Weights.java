package org.tagmata.core.internal.brain;

import java.util.List;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;

/** Gives weights their places among the genes. */
public interface Weights {
  /** The gene of a wire. */
  int of(Wire wire);

  /** Makes a gene of each of a network's weights, and gives the first. */
  int of(Neuron network, List<Double> values);
}
