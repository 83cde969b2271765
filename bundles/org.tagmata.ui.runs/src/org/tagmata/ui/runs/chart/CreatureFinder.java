package org.tagmata.ui.runs.chart;

import org.tagmata.runs.store.RunException;

/** Looks up a creature in a run, for example the one nearest to a point of a chart. */
public interface CreatureFinder {
  /**
   * Returns the creature's id. It may read the run's database, so it is called off the UI thread.
   */
  long id() throws RunException;
}
