package org.tagmata.runs.driver;

import java.util.List;
import java.util.Set;
import org.tagmata.core.search.Individual;
import org.tagmata.runs.internal.store.TroubleDetector;

/** Signals that a run cannot continue. The run records the message and is marked as failed. */
final class RunFailedException extends Exception {
  private static final long serialVersionUID = 1L;

  RunFailedException(String message) {
    super(message);
  }

  /**
   * Returns the failure of a stage in whose first generation every creature failed. The message
   * gives the commonest reason.
   */
  static RunFailedException allFailed(int generation, List<Individual> failed) {
    var reasons = failed.stream().map(each -> String.valueOf(each.result().failure())).toList();
    var qualifier = Set.copyOf(reasons).size() == 1 ? "" : ", for example";
    return new RunFailedException(
        "every creature of generation "
            + generation
            + " failed"
            + qualifier
            + ": "
            + TroubleDetector.commonestReason(reasons));
  }

  /**
   * Returns a copy whose message adds which stage could not begin, and from which stage the run's
   * champion therefore comes.
   */
  RunFailedException withEarlierChampion(String finished, String failed) {
    return new RunFailedException(
        "%s. So stage '%s' cannot begin, and the run keeps the champion of stage '%s'"
            .formatted(getMessage(), failed, finished));
  }
}
