package org.tagmata.bench.internal;

import org.tagmata.runs.internal.store.Spread;

/**
 * One number that a benchmark reports, with its range over the rounds.
 * @param key the metric's name within its benchmark, as it appears in JSON
 * @param description the label that is printed for people
 * @param value the median of the rounds
 * @param low the lowest value of any round
 * @param high the highest value of any round
 */
public record Figure(String key, String about, String unit, double value, double low, double high) {
  static Figure of(String key, String about, String unit, double... rounds) {
    var spread = Spread.of(rounds);
    return new Figure(key, about, unit, spread.median(), spread.worst(), spread.best());
  }
}
