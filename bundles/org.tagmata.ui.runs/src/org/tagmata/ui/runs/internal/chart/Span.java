package org.tagmata.ui.runs.internal.chart;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The part of the horizontal axis that is in sight. */
public record Span(double low, double high) {
  /** All that there is. */
  public static final Span ALL = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** At most so many evenly spaced indices of those in sight, the first and the last among them. */
  public int[] sample(int count, IntToDoubleFunction position, int most) {
    int[] seen =
        IntStream.range(0, count)
            .filter(
                i ->
                    position.applyAsDouble(Math.min(i + 1, count - 1)) >= low
                        && position.applyAsDouble(Math.max(i - 1, 0)) <= high)
            .toArray();
    return seen.length <= most
        ? seen
        : IntStream.range(0, most)
            .map(i -> seen[(int) ((long) i * (seen.length - 1) / (most - 1))])
            .toArray();
  }
}
