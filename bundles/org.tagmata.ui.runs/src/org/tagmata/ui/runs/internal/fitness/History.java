package org.tagmata.ui.runs.internal.fitness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;

/**
 * A cache of the generations and scores of one run. Each call reads only what the run has added since the last. It is not thread-safe.
 */
final class History {
  private final Run run;
  private final List<GenerationRecord> generations = new ArrayList<>();
  private double[] scores = {};
  private double[] rising = {};
  private int sortedOf;

  History(Run run) {
    this.run = run;
  }

  Run run() {
    return run;
  }

  List<GenerationRecord> generations() throws RunException {
    generations.addAll(run.generations(generations.size()));
    return generations;
  }

  /**
   * Returns the score of every creature in order of birth, with NaN for one that failed.
   */
  double[] scores() throws RunException {
    double[] fresh = run.scores(scores.length);
    if (fresh.length > 0) {
      scores = Arrays.copyOf(scores, scores.length + fresh.length);
      System.arraycopy(fresh, 0, scores, scores.length - fresh.length, fresh.length);
    }
    return scores;
  }

  /**
   * Returns the scores that {@link #scores} last returned, sorted from worst to best and without the failures.
   */
  double[] rising() {
    if (sortedOf != scores.length) {
      rising = Arrays.stream(scores).filter(Double::isFinite).toArray();
      Arrays.sort(rising);
      sortedOf = scores.length;
    }
    return rising;
  }

  /**
   * Returns the first generation of each stage that has begun, or nothing if the run has only one stage.
   */
  List<GenerationRecord> beginnings() throws RunException {
    var all = generations();
    return IntStream.range(0, run.stages().size() > 1 ? all.size() : 0)
        .filter(i -> i == 0 || all.get(i).stage() != all.get(i - 1).stage())
        .mapToObj(all::get)
        .toList();
  }

  String stageOf(GenerationRecord generation) {
    return run.stages().get(generation.stage()).name();
  }
}
