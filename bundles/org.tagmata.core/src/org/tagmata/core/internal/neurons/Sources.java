package org.tagmata.core.internal.neurons;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** Neurons that make a signal of their own. */
public final class Sources {
  private Sources() {}

  /** A fixed value. */
  public record Constant(double value) implements NeuronFunction {
    /** As the script gives it. */
    public Constant(Arguments arguments) {
      this(arguments.number("value"));
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      return value;
    }
  }

  /** The time, as a share of a duration. */
  public record Clock(double over) implements NeuronFunction {
    /** As the script gives it. */
    public Clock(Arguments arguments) {
      this(arguments.number("over"));
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      return tick.span().fromSigned(Math.min(1, 2 * tick.time() / over - 1));
    }
  }

  /** Seeded uniform noise. */
  public record Noise() implements NeuronFunction {
    @Override
    public double fire(double[] inputs, Tick tick) {
      return tick.random().between(tick.span().low(), tick.span().high());
    }
  }

  /** Keeps its place in a cycle, so that an input can change the pace without a jump. */
  abstract static class Oscillator implements NeuronFunction {
    private final double frequency;
    private final double amplitude;
    private double cycle;

    Oscillator(Arguments arguments) {
      frequency = arguments.number("frequency");
      amplitude = arguments.number("amplitude");
      cycle = arguments.number("phase") / (2 * Math.PI);
    }

    /** From -1 to 1, at a share of the cycle from 0 to 1. */
    abstract double wave(double share);

    @Override
    public final double fire(double[] inputs, Tick tick) {
      cycle -= Math.floor(cycle);
      double value = tick.span().fromSigned(amplitude * wave(cycle));
      cycle += frequency * (inputs.length == 0 ? 1 : 1 + inputs[0]) * tick.period();
      return value;
    }
  }

  /** A sine wave. */
  public static final class Sinusoidal extends Oscillator {
    /** As the script gives it. */
    public Sinusoidal(Arguments arguments) {
      super(arguments);
    }

    @Override
    double wave(double share) {
      return StrictMath.sin(2 * Math.PI * share);
    }
  }

  /** A sawtooth wave. */
  public static final class Saw extends Oscillator {
    /** As the script gives it. */
    public Saw(Arguments arguments) {
      super(arguments);
    }

    @Override
    double wave(double share) {
      return 2 * share - 1;
    }
  }
}
