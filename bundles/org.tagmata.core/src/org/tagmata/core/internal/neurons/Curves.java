package org.tagmata.core.internal.neurons;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** Neurons that apply a curve to their input. */
public final class Curves {
  private Curves() {}

  /**
   * The hyperbolic tangent to about 1e-11, from the four operations alone. Math.tanh differs
   * between JDKs, and StrictMath.tanh is slow and cannot be vectorised. This takes the continued
   * fraction of Lambert at an eighth of the argument, then doubles the angle three times.
   */
  static double tanh(double argument) {
    double x = Math.max(-20, Math.min(20, argument)) / 8;
    double square = x * x;
    double over = x * (135_135 + square * (17_325 + square * (378 + square)));
    double under = 135_135 + square * (62_370 + square * (3150 + square * 28));
    for (int i = 0; i < 3; i++) {
      double doubled = 2 * over * under;
      under = over * over + under * under;
      over = doubled;
    }
    return over / under;
  }

  /** The hyperbolic tangent. */
  public record Tanh() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return tanh(inputs[0]);
    }
  }

  /** The logistic curve. */
  public record Sigmoid(double slope) implements NeuronFunction {
    /** As the script gives it. */
    public Sigmoid(Arguments arguments) {
      this(arguments.number("slope"));
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      return 0.5 + 0.5 * tanh(slope * inputs[0] / 2);
    }
  }

  /** The sine. */
  public record Sin() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return StrictMath.sin(inputs[0]);
    }
  }

  /** The cosine. */
  public record Cos() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return StrictMath.cos(inputs[0]);
    }
  }

  /** The arc tangent. */
  public record Atan() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return StrictMath.atan(inputs[0]);
    }
  }

  /** The logarithm of the size; the brain clamps that of 0. */
  public record Log() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return StrictMath.log(Math.abs(inputs[0]));
    }
  }

  /** The exponential. */
  public record Exp() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return StrictMath.exp(inputs[0]);
    }
  }
}
