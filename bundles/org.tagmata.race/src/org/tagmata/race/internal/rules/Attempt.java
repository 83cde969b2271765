package org.tagmata.race.internal.rules;

import java.time.Instant;
import java.util.List;
import java.util.Objects;

/**
 * One person's run down a track.
 *
 * @param date when it was made, in UTC and ISO 8601
 */
public record Attempt(String player, String date, Track track, List<Press> presses, Finish finish) {
  /** Checks what a file may have got wrong. */
  public Attempt {
    Objects.requireNonNull(track);
    Objects.requireNonNull(finish);
    Objects.requireNonNull(player);
    date = Instant.parse(date).toString();
    presses = List.copyOf(presses);
  }

  public Instant instant() {
    return Instant.parse(date);
  }
}
