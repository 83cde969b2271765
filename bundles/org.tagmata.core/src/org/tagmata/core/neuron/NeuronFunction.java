package org.tagmata.core.neuron;

/**
 * The function that a kind of neuron computes, contributed to the extension point {@code
 * org.tagmata.core.neurons}. The word's {@code <input>} elements declare its inputs.
 *
 * <p>Each neuron gets a new instance in each trial, so it may keep state in its fields. One thread
 * uses an instance, but several trials run at once. The output must depend only on the arguments,
 * the inputs so far and the {@link Tick}: use {@link StrictMath} and {@link Tick#random}, and
 * neither the clock nor mutable static state.
 */
public interface NeuronFunction {
  /**
   * Computes the neuron's output for one tick of the brain.
   *
   * @param inputs the weighted sum of the wires on each input that the script connects; the array
   *     is reused, so do not keep it
   * @param tick the brain's clock, range and random numbers
   * @return the output, which the brain then clamps to its range; NaN fails the creature
   */
  double fire(double[] inputs, Tick tick);
}
