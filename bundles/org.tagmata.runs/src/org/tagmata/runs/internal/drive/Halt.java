package org.tagmata.runs.internal.drive;

import java.util.List;
import java.util.Set;
import org.tagmata.core.search.Individual;
import org.tagmata.runs.internal.store.Trouble;

/**
 * Signals that a run cannot continue. The run records the message and is marked as failed.
 */
final class Halt extends Exception {
  private static final long serialVersionUID = 1L;

  Halt(String message) {
    super(message);
  }

  /**
   * Returns the failure of a stage in whose first generation every creature failed. The message gives the commonest reason.
   */
  static Halt allFailed(int generation, List<Individual> failed) {
    var reasons = failed.stream().map(each -> String.valueOf(each.result().failure())).toList();
    var who = Set.copyOf(reasons).size() == 1 ? "" : ", for example";
    return new Halt(
        "every creature of generation "
            + generation
            + " failed"
            + who
            + ": "
            + Trouble.commonest(reasons));
  }

  /**
   * Returns a copy whose message adds which stage could not begin, and from which stage the run's champion therefore comes.
   */
  Halt keeping(String finished, String failed) {
    return new Halt(
        "%s. So stage '%s' cannot begin, and the run keeps the champion of stage '%s'"
            .formatted(getMessage(), failed, finished));
  }
}
