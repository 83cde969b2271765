package org.tagmata.core.internal.neurons;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** Neurons that depend on earlier ticks. */
public final class Memories {
  private Memories() {}

  /** Repeats its input later. */
  public static final class Delay implements NeuronFunction {
    private final double time;
    private double[] past = {};
    private int next;

    /** As the script gives it. */
    public Delay(Arguments arguments) {
      time = arguments.number("time");
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      int ticks = (int) Math.round(time / tick.period());
      if (ticks == 0) {
        return inputs[0];
      }
      if (past.length == 0) {
        past = new double[ticks];
      }
      double oldest = past[next];
      past[next] = inputs[0];
      next = (next + 1) % ticks;
      return oldest;
    }
  }

  /** The rate of change, which is 0 at the first tick. */
  public static final class Derivative implements NeuronFunction {
    private final double time;
    private double last;

    /** As the script gives it. */
    public Derivative(Arguments arguments) {
      time = arguments.number("time");
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      double change = tick.time() == 0 ? 0 : inputs[0] - last;
      last = inputs[0];
      return change * time / tick.period();
    }
  }

  /** The running sum, which cannot wind up beyond the span. */
  public static final class Integrate implements NeuronFunction {
    private final double time;
    private double sum;

    /** As the script gives it. */
    public Integrate(Arguments arguments) {
      time = arguments.number("time");
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      sum = tick.span().clamp(sum + inputs[0] * tick.period() / time);
      return sum;
    }
  }

  /** A low-pass filter of the first order. */
  public static final class Smooth implements NeuronFunction {
    private final double time;
    private double level;

    /** As the script gives it. */
    public Smooth(Arguments arguments) {
      time = arguments.number("time");
    }

    @Override
    public double fire(double[] inputs, Tick tick) {
      level += (inputs[0] - level) * tick.period() / (time + tick.period());
      return level;
    }
  }

  /** Sample and hold. */
  public static final class Memory implements NeuronFunction {
    private double held;

    @Override
    public double fire(double[] inputs, Tick tick) {
      if (Decisions.isOn(inputs[1], tick)) {
        held = inputs[0];
      }
      return held;
    }
  }
}
