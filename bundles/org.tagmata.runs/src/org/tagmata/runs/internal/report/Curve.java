package org.tagmata.runs.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Spread;

/**
 * The training score of a run's champion as a function of the trials spent. The score starts anew with each stage.
 */
public final class Curve {
  private final long[] trials;
  private final double[] scores;

  /**
   * Creates the curve of a run's generations, which must be in order.
   */
  public Curve(List<GenerationRecord> generations) {
    trials = generations.stream().mapToLong(GenerationRecord::trials).toArray();
    scores = generations.stream().mapToDouble(GenerationRecord::championScore).toArray();
  }

  /**
   * The quartiles of several curves' scores after a number of trials.
   */
  public record Point(long trials, Spread scores) {}

  /**
   * Returns the quartiles of some curves at up to {@code maxPoints} trial counts, from where all have begun to where the longest ends. A curve that has ended keeps its last score, so the band never jumps because a run has left it.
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

  /**
   * Returns the score of the last generation that ended within the given number of trials, or NaN if none did.
   */
  public double at(long spent) {
    int found = Arrays.binarySearch(trials, spent);
    int index = found >= 0 ? found : -found - 2;
    while (index + 1 < trials.length && trials[index + 1] == spent) {
      index++;
    }
    return index < 0 ? Double.NaN : scores[index];
  }
}
