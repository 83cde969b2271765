package org.tagmata.runs.internal.drive;

import java.util.List;
import java.util.Set;
import org.tagmata.core.search.Individual;
import org.tagmata.runs.internal.store.Trouble;

/** Says that a run cannot go on as it is. The run records the message, and counts as failed. */
final class Halt extends Exception {
  private static final long serialVersionUID = 1L;

  Halt(String message) {
    super(message);
  }

  /** Of a stage's first generation without one score, with the commonest reason. */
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

  /** Adds which stage could not begin, and which one the run's champion therefore comes from. */
  Halt keeping(String finished, String failed) {
    return new Halt(
        "%s. So stage '%s' cannot begin, and the run keeps the champion of stage '%s'"
            .formatted(getMessage(), failed, finished));
  }
}
