package org.tagmata.core.internal.neurons;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** Neurons that compare and choose. */
public final class Decisions {
  private Decisions() {}

  static boolean isOn(double signal, Tick tick) {
    return signal > tick.span().fromSigned(0);
  }

  private static double answer(boolean yes, Tick tick) {
    return yes ? tick.span().high() : tick.span().low();
  }

  /** The least input. */
  public record Min() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      double result = inputs[0];
      for (int i = 1; i < inputs.length; i++) {
        result = Math.min(result, inputs[i]);
      }
      return result;
    }
  }

  /** The greatest input. */
  public record Max() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      double result = inputs[0];
      for (int i = 1; i < inputs.length; i++) {
        result = Math.max(result, inputs[i]);
      }
      return result;
    }
  }

  /** The sign of its input. */
  public record Sign() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return Math.signum(inputs[0]);
    }
  }

  /** Whether its input is above a level. */
  public record Threshold(double level) implements NeuronFunction {
    /** As the script gives it. */
    public Threshold(Arguments arguments) {
      this(arguments.number("level"));
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      return answer(inputs[0] > level, tick);
    }
  }

  /** Whether the first input is above the second. */
  public record GreaterThan() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return answer(inputs[0] > inputs[1], tick);
    }
  }

  /** Passes on the second input or the third, as the first is on or off. */
  public record Switch() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return isOn(inputs[0], tick) ? inputs[1] : inputs.length > 2 ? inputs[2] : 0;
    }
  }
}
