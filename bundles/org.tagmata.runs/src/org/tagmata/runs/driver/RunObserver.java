package org.tagmata.runs.driver;

import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;

/** Receives the progress of runs from a {@link RunDriver}, on the thread that drives them. */
public interface RunObserver {
  /**
   * Called once a run exists in its folder and can be resumed.
   *
   * @param index the run's position in its grid, from 0
   * @param count the number of runs in the grid, or 1 for a single run
   */
  default void runStarted(Run run, int index, int count) {}

  /**
   * Called once a generation has been committed to the database.
   *
   * @param progress the progress of that run, from 0 to 1
   */
  default void generationRecorded(GenerationRecord generation, double progress) {}

  /** Called with information for the user that is not a problem. */
  default void note(String message) {}

  /** Called with a warning for the user. */
  default void warn(String message) {}
}
