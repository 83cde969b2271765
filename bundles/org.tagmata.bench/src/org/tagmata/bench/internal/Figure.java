package org.tagmata.bench.internal;

import org.tagmata.runs.internal.store.Spread;

/**
 * One result of a benchmark.
 *
 * @param key its name within its case, for programs
 * @param value the median of the rounds, which lie from {@code low} to {@code high}
 */
public record Figure(String key, String about, String unit, double value, double low, double high) {
  static Figure of(String key, String about, String unit, double... rounds) {
    var spread = Spread.of(rounds);
    return new Figure(key, about, unit, spread.median(), spread.worst(), spread.best());
  }
}
