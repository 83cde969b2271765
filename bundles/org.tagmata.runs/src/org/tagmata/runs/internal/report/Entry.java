package org.tagmata.runs.internal.report;

import java.util.List;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.Status;

/**
 * A run as it stood when the report began.
 *
 * @param anchor the id of its section
 */
record Entry(
    Run run, String label, String anchor, Status status, List<GenerationRecord> generations) {

  static Entry of(Run run, String label, int number) throws RunException {
    var status = run.status();
    var generations = run.generations(0).subList(0, status.generations());
    return new Entry(run, label, "run" + number, status, generations);
  }

  boolean hasChampion() {
    return status.champion() != 0 && Double.isFinite(status.best());
  }

  /** Whether its champion's score is final, and so may be compared. */
  boolean counts() {
    return hasChampion() && status.state() == Status.State.FINISHED;
  }

  Element link() {
    return Element.of("a", label).with("href", "#" + anchor);
  }
}
