package org.tagmata.core.internal.neurons;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** The neuron that repeats its input later. Its memory has no fixed size, so it is no formula. */
public final class Delay implements NeuronFunction {
  private final double time;
  private double @Nullable [] past;
  private int next;

  /** Called by the catalog. */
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
