package org.tagmata.ui.runs.chart;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tagmata.runs.chart.EvenSample;

/** A range of values along an axis of a chart, such as the part that is visible after zooming. */
public record AxisRange(double low, double high) {
  /** The unbounded range, which shows all the data. */
  static final AxisRange ALL = new AxisRange(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /**
   * Returns at most {@code limit} evenly spaced indices of the points in this range, always
   * including the first and the last. One point beyond each end is included, so that lines reach
   * the edge.
   *
   * @param position gives the position of the point with an index, and must be ascending
   */
  public int[] sample(int count, IntToDoubleFunction position, int limit) {
    int[] visible =
        IntStream.range(0, count)
            .filter(
                i ->
                    position.applyAsDouble(Math.min(i + 1, count - 1)) >= low
                        && position.applyAsDouble(Math.max(i - 1, 0)) <= high)
            .toArray();
    return IntStream.of(EvenSample.indices(visible.length, limit)).map(i -> visible[i]).toArray();
  }
}
