package org.tagmata.compiler.internal.brain;

import java.util.List;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;

/** Assigns the weights of a brain to genes, while the brain is compiled. */
public interface WeightGenes {
  /** Returns the index of the gene that holds a wire's weight. */
  int of(Wire wire);

  /** Adds one gene for each of a network's weights, and returns the index of the first. */
  int of(Neuron network, List<Double> values);
}
