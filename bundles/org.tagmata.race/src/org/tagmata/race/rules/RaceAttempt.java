package org.tagmata.race.rules;

import java.time.Instant;
import java.util.List;
import java.util.Objects;

/**
 * One person's run down a track, with all that is needed to simulate it again.
 *
 * @param date when the attempt was made, in UTC and ISO 8601
 * @param finish how the run ended
 */
public record RaceAttempt(
    String player, String date, RaceTrack track, List<KeyPress> presses, LaneResult finish) {
  /** Validates the values, which may come from a damaged file. */
  public RaceAttempt {
    Objects.requireNonNull(track);
    Objects.requireNonNull(finish);
    Objects.requireNonNull(player);
    date = Instant.parse(date).toString();
    presses = List.copyOf(presses);
  }

  /** Returns the date as a point in time. */
  public Instant instant() {
    return Instant.parse(date);
  }
}
