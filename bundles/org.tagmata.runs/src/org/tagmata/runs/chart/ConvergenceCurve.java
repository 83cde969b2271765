package org.tagmata.runs.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.runs.store.GenerationRecord;

/**
 * The training score of a run's champion as a function of the trials spent. The score starts anew
 * with each stage.
 */
public final class ConvergenceCurve {
  private final long[] trials;
  private final double[] scores;

  /** Creates the curve of a run's generations, which must be in order. */
  public ConvergenceCurve(List<GenerationRecord> generations) {
    trials = generations.stream().mapToLong(GenerationRecord::trials).toArray();
    scores = generations.stream().mapToDouble(GenerationRecord::championScore).toArray();
  }

  /** The quartiles of several curves' scores after a number of trials. */
  public record BandPoint(long trials, FiveNumberSummary scores) {}

  /**
   * Returns the quartiles of some curves at up to {@code maxPoints} trial counts, from where all
   * have begun to where the longest ends. A curve that has ended keeps its last score, so the band
   * never jumps because a run has left it.
   */
  public static List<BandPoint> band(List<ConvergenceCurve> curves, int maxPoints) {
    var begun = curves.stream().filter(curve -> curve.trials.length > 0).toList();
    long first = begun.stream().mapToLong(curve -> curve.trials[0]).max().orElse(0);
    long[] trialCounts =
        begun.stream()
            .flatMapToLong(curve -> Arrays.stream(curve.trials))
            .filter(count -> count >= first)
            .distinct()
            .sorted()
            .toArray();
    var band = new ArrayList<BandPoint>();
    for (int index : EvenSample.indices(trialCounts.length, maxPoints)) {
      long trialCount = trialCounts[index];
      var scores = begun.stream().mapToDouble(curve -> curve.scoreAt(trialCount)).toArray();
      band.add(new BandPoint(trialCount, FiveNumberSummary.of(scores)));
    }
    return band;
  }

  /**
   * Returns the score of the last generation that ended within the given number of trials, or NaN
   * if none did.
   */
  public double scoreAt(long spent) {
    int found = Arrays.binarySearch(trials, spent);
    int index = found >= 0 ? found : -found - 2;
    while (index + 1 < trials.length && trials[index + 1] == spent) {
      index++;
    }
    return index < 0 ? Double.NaN : scores[index];
  }
}
