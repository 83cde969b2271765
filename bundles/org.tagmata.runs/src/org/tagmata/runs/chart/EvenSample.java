package org.tagmata.runs.chart;

import java.util.List;
import java.util.stream.IntStream;

/** Thins a long series out to as many evenly spaced points as a chart can show. */
public final class EvenSample {
  private EvenSample() {}

  /** Returns at most {@code limit} evenly spaced items, including the first and the last. */
  public static <T> List<T> of(List<T> items, int limit) {
    return IntStream.of(indices(items.size(), limit)).mapToObj(items::get).toList();
  }

  /**
   * Returns at most {@code limit} evenly spaced indices below {@code size}, including the first and
   * the last.
   */
  public static int[] indices(int size, int limit) {
    int count = Math.min(size, limit);
    return IntStream.range(0, count)
        .map(i -> (int) (i * (size - 1L) / Math.max(1, count - 1)))
        .toArray();
  }
}
