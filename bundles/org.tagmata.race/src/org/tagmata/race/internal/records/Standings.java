package org.tagmata.race.internal.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hipparchus.stat.StatUtils;
import org.tagmata.race.internal.rules.Attempt;

/**
 * The statistics of one track.
 *
 * @param attempts in the order in which they were made
 */
public record Standings(List<Attempt> attempts) {
  /**
   * The speeds of everyone's nth attempt, in m/s.
   *
   * @param number from 1
   * @param deviation the sample's standard deviation; NaN for one player
   */
  public record Round(int number, int players, double mean, double deviation, double best) {}

  /** Each player's attempts, by name. */
  public SortedMap<String, List<Attempt>> byPlayer() {
    return attempts.stream()
        .collect(Collectors.groupingBy(Attempt::player, TreeMap::new, Collectors.toList()));
  }

  /** Which of its player's attempts one is, from 1. */
  public int number(Attempt attempt) {
    return attempts.stream()
            .filter(each -> each.player().equals(attempt.player()))
            .toList()
            .indexOf(attempt)
        + 1;
  }

  /** Speed by attempt. */
  public List<Round> rounds() {
    var players = byPlayer().values();
    var rounds = new ArrayList<Round>();
    for (int i = 0; i < players.stream().mapToInt(List::size).max().orElse(0); i++) {
      int index = i;
      var speeds =
          players.stream()
              .filter(own -> own.size() > index)
              .mapToDouble(own -> own.get(index).finish().speed())
              .toArray();
      double deviation = speeds.length < 2 ? Double.NaN : Math.sqrt(StatUtils.variance(speeds));
      rounds.add(
          new Round(
              i + 1, speeds.length, StatUtils.mean(speeds), deviation, StatUtils.max(speeds)));
    }
    return rounds;
  }

  /** Each player's fastest attempt, the fastest first. */
  public List<Attempt> best() {
    Comparator<Attempt> fastestFirst = Comparator.comparingDouble(each -> -each.finish().speed());
    return byPlayer().values().stream()
        .map(own -> Collections.min(own, fastestFirst))
        .sorted(fastestFirst)
        .toList();
  }

  /** The speeds of first against last attempts, over the players who have made two or more. */
  public Optional<PairedTest> learning() {
    var players = byPlayer().values().stream().filter(own -> own.size() > 1).toList();
    return PairedTest.of(
        players.stream().mapToDouble(own -> own.get(0).finish().speed()).toArray(),
        players.stream().mapToDouble(own -> own.get(own.size() - 1).finish().speed()).toArray());
  }
}
