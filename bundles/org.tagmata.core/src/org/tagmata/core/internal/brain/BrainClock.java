package org.tagmata.core.internal.brain;

import java.util.function.Supplier;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.neuron.Tick;

/**
 * Times the ticks of the brain in one lane. A brain ticks at its own rate, whatever the physics step. The clock mirrors its state into a table, where the neurons' formulas read it.
 */
final class BrainClock implements Tick {
  /**
   * The slack, in seconds, that keeps rounding from delaying a tick that falls exactly on a physics step.
   */
  private static final double EARLY = 1e-9;

  final BrainOwner owner;
  final int lane;
  final Interval range;

  private final Table table;
  private final double rate;
  private final Interval span;
  private long ticks;
  private double next;
  private double now;
  private boolean due;
  private Supplier<RandomStream> stream = RandomStream::of;

  /**
   * Creates the clock, and writes the brain's settings into its lane of a table with the layout {@link NeuronFields#CLOCK}.
   */
  BrainClock(BrainOwner owner, Arguments settings, Table table) {
    this.owner = owner;
    this.table = table;
    lane = owner.lane();
    rate = settings.number("rate");
    range = settings.range("range");
    span = new Interval(Math.max(-1, range.low()), Math.min(1, range.high()));
    table.set(NeuronFields.PERIOD, lane, period());
    table.set(NeuronFields.SPAN_LOW, lane, span.low());
    table.set(NeuronFields.SPAN_HIGH, lane, span.high());
    table.set(NeuronFields.RANGE_LOW, lane, range.low());
    table.set(NeuronFields.RANGE_HIGH, lane, range.high());
  }

  /** Begins the next tick if its time has come, and returns whether it has. */
  boolean advance() {
    due = owner.isAwake() && next <= owner.time() + EARLY;
    table.set(NeuronFields.DUE, lane, due);
    if (due) {
      now = next;
      next = ++ticks / rate;
      table.set(NeuronFields.TIME, lane, now);
    }
    return due;
  }

  boolean isDue() {
    return due;
  }

  /**
   * Fails the lane's trial, and abandons the current tick.
   */
  void fail(String reason) {
    owner.fail(reason);
    due = false;
    table.set(NeuronFields.DUE, lane, false);
  }

  /**
   * Selects the stream that {@link #random} returns. Each neuron has a stream of its own.
   */
  void serve(Supplier<RandomStream> neuron) {
    stream = neuron;
  }

  @Override
  public double time() {
    return now;
  }

  @Override
  public double period() {
    return 1 / rate;
  }

  @Override
  public Interval span() {
    return span;
  }

  @Override
  public RandomStream random() {
    return stream.get();
  }
}
