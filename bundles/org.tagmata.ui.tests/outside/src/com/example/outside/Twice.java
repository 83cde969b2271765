package com.example.outside;

import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** A neuron for testing plug-ins, which doubles its input. */
public final class Twice implements NeuronFunction {
  @Override
  public double fire(double[] inputs, Tick tick) {
    return 2 * inputs[0];
  }
}
