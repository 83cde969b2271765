package org.tagmata.core.neuron;

import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;

/**
 * What a neuron may know about the brain's present tick. A brain ticks at its own rate, whatever
 * the physics step. Plug-ins call this interface and do not implement it, so later releases may add
 * methods.
 */
public interface Tick {
  /** {@return the time since the brain was switched on, in seconds} */
  double time();

  /** {@return the time from one tick to the next, in seconds} */
  double period();

  /**
   * {@return the interval over which this brain's signals swing, which is either -1 to 1 or 0 to 1}
   */
  Interval span();

  /** {@return the random stream that belongs to this neuron in this trial} */
  RandomStream random();
}
