package org.tagmata.core.internal.neurons;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** Neurons that calculate. */
public final class Arithmetic {
  private Arithmetic() {}

  /** Adds its inputs. */
  public record Sum() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      double result = inputs[0];
      for (int i = 1; i < inputs.length; i++) {
        result += inputs[i];
      }
      return result;
    }
  }

  /** Subtracts. */
  public record Difference() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return inputs[0] - inputs[1];
    }
  }

  /** How far apart its inputs are. */
  public record AbsoluteDifference() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return Math.abs(inputs[0] - inputs[1]);
    }
  }

  /** Multiplies its inputs. */
  public record Product() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      double result = inputs[0];
      for (int i = 1; i < inputs.length; i++) {
        result *= inputs[i];
      }
      return result;
    }
  }

  /** Divides; the brain clamps an infinite quotient. */
  public record Divide() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return inputs[0] == 0 ? 0 : inputs[0] / inputs[1];
    }
  }

  /** Multiplies by a constant. */
  public record Scale(double factor) implements NeuronFunction {
    /** As the script gives it. */
    public Scale(Arguments arguments) {
      this(arguments.number("factor"));
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      return factor * inputs[0];
    }
  }

  /** Mirrors within the span. */
  public record Complement() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return tick.span().low() + tick.span().high() - inputs[0];
    }
  }

  /** Drops the sign. */
  public record Abs() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return Math.abs(inputs[0]);
    }
  }

  /** Blends two inputs by a third. */
  public record Interpolate() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return inputs[0] + (inputs[1] - inputs[0]) * inputs[2];
    }
  }
}
