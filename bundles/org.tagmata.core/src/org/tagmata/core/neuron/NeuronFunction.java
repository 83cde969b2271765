package org.tagmata.core.neuron;

/**
 * What one neuron computes, contributed to {@code org.tagmata.core.neurons}. Each neuron gets a new
 * instance in each trial, so it may remember in fields.
 */
public interface NeuronFunction {
  /**
   * Gives the neuron's output, which the brain then clamps to its range. NaN fails the creature.
   *
   * @param inputs the weighted sum on each input that the script gives; the array is reused
   */
  double fire(double[] inputs, Tick tick);
}
