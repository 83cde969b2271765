package org.tagmata.trial.internal.neurons;

import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** The built-in neuron {@code noise}, which gives seeded uniform noise over the brain's span. */
public record NoiseNeuron() implements NeuronFunction {
  @Override
  public double fire(double[] inputs, Tick tick) {
    return tick.random().between(tick.span().low(), tick.span().high());
  }
}
