package org.tagmata.runs.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Spread;

/** The score of a run's champion against the trials spent. It starts anew with each stage. */
public final class Curve {
  private final long[] trials;
  private final double[] scores;

  /** The curve of these generations, which are in order. */
  public Curve(List<GenerationRecord> generations) {
    trials = generations.stream().mapToLong(GenerationRecord::trials).toArray();
    scores = generations.stream().mapToDouble(GenerationRecord::championScore).toArray();
  }

  /** The spread of several curves after so many trials. */
  public record Point(long trials, Spread scores) {}

  /**
   * The spread of some curves at up to so many counts of trials, from where all have begun to where
   * the longest ends. One that has ended keeps its last score, so the band never jumps because a
   * run has left it.
   */
  public static List<Point> band(List<Curve> curves, int most) {
    var begun = curves.stream().filter(curve -> curve.trials.length > 0).toList();
    long first = begun.stream().mapToLong(curve -> curve.trials[0]).max().orElse(0);
    long[] places =
        begun.stream()
            .flatMapToLong(curve -> Arrays.stream(curve.trials))
            .filter(count -> count >= first)
            .distinct()
            .sorted()
            .toArray();
    var band = new ArrayList<Point>();
    for (int index : Chart.spaced(places.length, most)) {
      long place = places[index];
      var scores = begun.stream().mapToDouble(curve -> curve.at(place)).toArray();
      band.add(new Point(place, Spread.of(scores)));
    }
    return band;
  }

  /** The score after the last generation that took no more trials; NaN before the first. */
  public double at(long spent) {
    int found = Arrays.binarySearch(trials, spent);
    int index = found >= 0 ? found : -found - 2;
    while (index + 1 < trials.length && trials[index + 1] == spent) {
      index++;
    }
    return index < 0 ? Double.NaN : scores[index];
  }
}
