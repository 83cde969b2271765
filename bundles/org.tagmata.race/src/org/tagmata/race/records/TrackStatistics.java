package org.tagmata.race.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hipparchus.stat.StatUtils;
import org.tagmata.race.rules.RaceAttempt;

/**
 * The statistics of the attempts on one track.
 *
 * @param attempts the attempts, the oldest first
 */
public record TrackStatistics(List<RaceAttempt> attempts) {
  /**
   * The speeds of every player's nth attempt, in m/s.
   *
   * @param attemptNumber the n, counted from 1
   * @param players how many players made that many attempts
   * @param deviation the sample standard deviation, or NaN for a single player
   */
  public record Round(int attemptNumber, int players, double mean, double deviation, double best) {}

  /** Returns each player's attempts, by the player's name. */
  SortedMap<String, List<RaceAttempt>> byPlayer() {
    return attempts.stream()
        .collect(Collectors.groupingBy(RaceAttempt::player, TreeMap::new, Collectors.toList()));
  }

  /** Returns the place of an attempt among its player's attempts, counted from 1. */
  public int attemptNumber(RaceAttempt attempt) {
    return attempts.stream()
            .filter(each -> each.player().equals(attempt.player()))
            .toList()
            .indexOf(attempt)
        + 1;
  }

  /** Returns the speeds of all first attempts, of all second attempts, and so on. */
  public List<Round> rounds() {
    var players = byPlayer().values();
    var rounds = new ArrayList<Round>();
    for (int i = 0; i < players.stream().mapToInt(List::size).max().orElse(0); i++) {
      int index = i;
      var speeds =
          players.stream()
              .filter(playerAttempts -> playerAttempts.size() > index)
              .mapToDouble(playerAttempts -> playerAttempts.get(index).finish().speed())
              .toArray();
      double deviation = speeds.length < 2 ? Double.NaN : Math.sqrt(StatUtils.variance(speeds));
      rounds.add(
          new Round(
              i + 1, speeds.length, StatUtils.mean(speeds), deviation, StatUtils.max(speeds)));
    }
    return rounds;
  }

  /** Returns each player's fastest attempt, the fastest first. */
  public List<RaceAttempt> bestPerPlayer() {
    Comparator<RaceAttempt> fastestFirst =
        Comparator.comparingDouble(each -> -each.finish().speed());
    return byPlayer().values().stream()
        .map(playerAttempts -> Collections.min(playerAttempts, fastestFirst))
        .sorted(fastestFirst)
        .toList();
  }

  /**
   * Tests whether players got faster, by comparing the first and last speeds of those who made two
   * or more attempts.
   */
  public Optional<PairedTTest> firstVersusLast() {
    var players =
        byPlayer().values().stream().filter(playerAttempts -> playerAttempts.size() > 1).toList();
    return PairedTTest.of(
        players.stream()
            .mapToDouble(playerAttempts -> playerAttempts.get(0).finish().speed())
            .toArray(),
        players.stream()
            .mapToDouble(
                playerAttempts -> playerAttempts.get(playerAttempts.size() - 1).finish().speed())
            .toArray());
  }
}
