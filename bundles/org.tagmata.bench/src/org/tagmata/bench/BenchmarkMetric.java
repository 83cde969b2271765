package org.tagmata.bench;

import org.tagmata.runs.store.FiveNumberSummary;

/**
 * One number that a benchmark reports, with its range over the rounds.
 *
 * @param key the metric's name within its benchmark, as it appears in JSON
 * @param description the label that is printed for people
 * @param value the median of the rounds
 * @param low the lowest value of any round
 * @param high the highest value of any round
 */
public record BenchmarkMetric(
    String key, String description, String unit, double value, double low, double high) {
  static BenchmarkMetric of(String key, String description, String unit, double... rounds) {
    var spread = FiveNumberSummary.of(rounds);
    return new BenchmarkMetric(
        key, description, unit, spread.median(), spread.worst(), spread.best());
  }
}
