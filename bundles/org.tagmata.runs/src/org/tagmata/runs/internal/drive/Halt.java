package org.tagmata.runs.internal.drive;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.search.Individual;

/** Says that a run cannot go on as it is. The run records the message, and counts as failed. */
final class Halt extends Exception {
  private static final long serialVersionUID = 1L;

  Halt(String message) {
    super(message);
  }

  /** Of a generation without one score, with the commonest reason. */
  static Halt allFailed(int generation, List<Individual> failed) {
    var commonest =
        failed.stream()
            .map(each -> String.valueOf(each.result().failure()))
            .collect(groupingBy(reason -> reason, LinkedHashMap::new, counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .orElseThrow();
    var who = commonest.getValue() == failed.size() ? "" : ", for example";
    return new Halt(
        "every creature of generation " + generation + " failed" + who + ": " + commonest.getKey());
  }
}
