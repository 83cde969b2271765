package org.tagmata.core.internal.neurons;

import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.neuron.Tick;

/** The layouts of the tables on which a brain computes. */
public final class NeuronFields {
  /**
   * The layout of a table with one number: the output of a neuron or a sensor, or the sum on an input.
   */
  public static final Layout SLOT = new Layout();

  public static final Field VALUE = SLOT.number();

  /**
   * The layout of the table that all neurons of a brain share. It holds the same values as a {@link Tick}.
   */
  public static final Layout CLOCK = new Layout();

  /**
   * Whether the lane's brain is ticking now. No neuron changes in the other lanes.
   */
  public static final Field DUE = CLOCK.number();

  public static final Field TIME = CLOCK.number();
  public static final Field PERIOD = CLOCK.number();
  public static final Field SPAN_LOW = CLOCK.number();
  public static final Field SPAN_HIGH = CLOCK.number();

  // The output of every neuron is clamped to this range.
  public static final Field RANGE_LOW = CLOCK.number();
  public static final Field RANGE_HIGH = CLOCK.number();

  private NeuronFields() {}

  /**
   * Maps a value linearly, so that -1 and 1 become the ends of the brain's span.
   */
  public static Num fromSigned(Operand clock, Num signed) {
    var low = clock.get(SPAN_LOW);
    var high = clock.get(SPAN_HIGH);
    return low.plus(high).over(2).plus(signed.times(high.minus(low)).over(2));
  }
}
