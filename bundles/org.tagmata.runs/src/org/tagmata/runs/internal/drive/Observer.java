package org.tagmata.runs.internal.drive;

import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;

/** Hears how runs are going, on the thread that drives them. */
public interface Observer {
  /**
   * A run is in its folder, and can be resumed from now on.
   *
   * @param index its place among the runs of a grid, from 0; of {@code count} in all
   */
  default void began(Run run, int index, int count) {}

  /**
   * A generation is safe in the database.
   *
   * @param progress of that run, from 0 to 1
   */
  default void recorded(GenerationRecord generation, double progress) {}

  /** News that is no problem. */
  default void note(String message) {}

  default void warn(String message) {}
}
