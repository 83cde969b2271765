package org.tagmata.race.internal.rules;

import java.util.Objects;

/**
 * How a run down a lane ended.
 *
 * @param steps of physics that it took
 * @param distance in metres towards the finish line; negative if it went backwards
 * @param time in seconds. One who did not finish is given the whole time limit, so that stopping
 *     after a leap gains nothing
 * @param hash of the path, which a replay must give again
 */
public record Finish(Outcome outcome, int steps, double distance, double time, String hash) {
  /** Why it ended. */
  public enum Outcome {
    FINISHED("finished"),
    TIME_UP("out of time"),
    GAVE_UP("gave up"),
    /** The simulation blew up. */
    BROKE("broke down");

    private final String label;

    Outcome(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** Checks what a file may have got wrong. */
  public Finish {
    Objects.requireNonNull(outcome);
    Objects.requireNonNull(hash);
    if (steps < 0 || !(time > 0) || !Double.isFinite(distance)) {
      throw new IllegalArgumentException("a result is impossible");
    }
  }

  public boolean finished() {
    return outcome == Outcome.FINISHED;
  }

  /** In m/s, with the sign of the distance. */
  public double speed() {
    return distance / time;
  }
}
