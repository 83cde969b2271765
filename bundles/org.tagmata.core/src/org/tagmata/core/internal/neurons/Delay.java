package org.tagmata.core.internal.neurons;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/**
 * The built-in neuron {@code delay}, which repeats its input after a set time. Its ring buffer has no fixed size, so it cannot be a formula.
 */
public final class Delay implements NeuronFunction {
  private final double time;
  private double @Nullable [] past;
  private int next;

  /**
   * Creates the neuron from its arguments in a script. The catalog calls this constructor.
   */
  public Delay(Arguments arguments) {
    time = arguments.number("time");
  }

  @Override
  public double fire(double[] inputs, Tick tick) {
    if (past == null) {
      past = new double[(int) Math.round(time / tick.period())];
    }
    if (past.length == 0) {
      return inputs[0];
    }
    double oldest = past[next];
    past[next] = inputs[0];
    next = next + 1 == past.length ? 0 : next + 1;
    return oldest;
  }
}
