package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.core.search.Result;

/** Makes one result of those of a trial's repeats. */
final class Repeats {
  private Repeats() {}

  /** Joins results in the order of the repeats, which end with the first that failed. */
  static Result join(List<Result> results, Rules rules) {
    if (results.size() == 1) {
      return results.get(0);
    }
    long hash = 0;
    for (var result : results) {
      hash = Course.mix(hash, result.trajectoryHash());
    }
    var failure = results.get(results.size() - 1).failure();
    if (failure != null) {
      return Result.failed("in repeat " + results.size() + ", " + failure, hash);
    }
    var worst = Collections.min(results, Comparator.comparingDouble(Result::fitness));
    var objectives = new ArrayList<Double>();
    for (int i = 0; i < worst.objectives().size(); i++) {
      double least = Double.POSITIVE_INFINITY;
      double mean = 0;
      for (var result : results) {
        least = Math.min(least, result.objectives().get(i));
        mean += result.objectives().get(i) / results.size();
      }
      objectives.add(rules.worst() ? least : mean);
    }
    var measures = new LinkedHashMap<String, Double>();
    for (var result : results) {
      result
          .measures()
          .forEach((name, value) -> measures.merge(name, value / results.size(), Double::sum));
    }
    return new Result(objectives, rules.worst() ? worst.measures() : measures, hash, null);
  }
}
