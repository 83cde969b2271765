package org.tagmata.ui.runs.internal.fitness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.runs.chart.RunCharts;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;

/**
 * A cache of the generations and scores of one run. Each call reads only what the run has added
 * since the last. It is not thread-safe.
 */
final class ScoreHistory {
  private final Run run;
  private final List<GenerationRecord> generations = new ArrayList<>();
  private double[] scores = {};
  private double[] sortedScores = {};
  private int countWhenSorted;

  ScoreHistory(Run run) {
    this.run = run;
  }

  Run run() {
    return run;
  }

  List<GenerationRecord> generations() throws RunException {
    generations.addAll(run.generations(generations.size()));
    return generations;
  }

  /** Returns the score of every creature in order of birth, with NaN for one that failed. */
  double[] scores() throws RunException {
    double[] added = run.scores(scores.length);
    if (added.length > 0) {
      scores = Arrays.copyOf(scores, scores.length + added.length);
      System.arraycopy(added, 0, scores, scores.length - added.length, added.length);
    }
    return scores;
  }

  /**
   * Returns the scores that {@link #scores} last returned, sorted from worst to best and without
   * the failures.
   */
  double[] sortedScores() {
    if (countWhenSorted != scores.length) {
      sortedScores = Arrays.stream(scores).filter(Double::isFinite).toArray();
      Arrays.sort(sortedScores);
      countWhenSorted = scores.length;
    }
    return sortedScores;
  }

  /**
   * Returns the first generation of each stage that has begun, or nothing if the run has only one
   * stage.
   */
  List<GenerationRecord> stageStarts() throws RunException {
    return run.stages().size() > 1 ? RunCharts.stageStarts(generations()) : List.of();
  }

  String stageName(GenerationRecord generation) {
    return run.stages().get(generation.stage()).name();
  }
}
