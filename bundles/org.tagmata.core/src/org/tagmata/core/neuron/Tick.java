package org.tagmata.core.neuron;

import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;

/** What a neuron may know of the present tick. Plug-ins do not implement this. */
public interface Tick {
  /** Seconds since the brain was switched on. */
  double time();

  /** Seconds from one tick to the next. */
  double period();

  /** What signals swing over: -1 to 1, or 0 to 1. */
  Interval span();

  /** This neuron's own stream in this trial. */
  RandomStream random();
}
