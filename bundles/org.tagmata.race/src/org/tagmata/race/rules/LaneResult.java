package org.tagmata.race.rules;

import java.util.Objects;

/**
 * How one creature's run down its lane ended. The components' names are keys of the {@code .races}
 * format.
 *
 * @param steps the number of physics steps that the run took
 * @param distance the metres covered towards the finish line; negative if the creature went
 *     backwards
 * @param time the seconds taken. A run that did not finish is given the whole time limit, so that
 *     stopping after a leap gains nothing
 * @param hash a hash of the path of the centre of mass, which a replay must reproduce
 */
public record LaneResult(Outcome outcome, int steps, double distance, double time, String hash) {
  /** The reason why a run ended. The constants' names are stored in {@code .races} files. */
  public enum Outcome {
    FINISHED("finished"),
    TIME_UP("out of time"),
    GAVE_UP("gave up"),
    /** The simulation became unstable. */
    BROKE("broke down");

    private final String label;

    Outcome(String label) {
      this.label = label;
    }

    /** Returns the words that users see, such as "out of time". */
    public String label() {
      return label;
    }
  }

  /** Validates the values, which may come from a damaged file. */
  public LaneResult {
    Objects.requireNonNull(outcome);
    Objects.requireNonNull(hash);
    if (steps < 0 || !(time > 0) || !Double.isFinite(distance)) {
      throw new IllegalArgumentException("a result has an invalid step count, time or distance");
    }
  }

  /** Returns whether the creature crossed the finish line. */
  public boolean finished() {
    return outcome == Outcome.FINISHED;
  }

  /** Returns the mean speed in m/s, which has the sign of the distance. */
  public double speed() {
    return distance / time;
  }
}
