package org.tagmata.runs.progress;

import java.util.Optional;

/**
 * Estimates the time that some work still needs, from its average rate since it was first observed.
 */
public final class TimeLeftEstimator {
  private double firstSeconds = Double.NaN;
  private double firstFractionDone;

  /**
   * Records which fraction of the work is done at a time in seconds. Returns words such as "3 min
   * left", or nothing until there is enough progress to judge by.
   */
  public Optional<String> update(double seconds, double fractionDone) {
    if (Double.isNaN(firstSeconds)) {
      firstSeconds = seconds;
      firstFractionDone = fractionDone;
    }
    double elapsed = seconds - firstSeconds;
    if (elapsed < 1 || fractionDone <= firstFractionDone) {
      return Optional.empty();
    }
    long secondsLeft =
        Math.round(elapsed * (1 - fractionDone) / (fractionDone - firstFractionDone));
    return Optional.of(
        (secondsLeft < 100
                ? secondsLeft + " s"
                : secondsLeft < 6000 ? secondsLeft / 60 + " min" : secondsLeft / 3600 + " h")
            + " left");
  }
}
