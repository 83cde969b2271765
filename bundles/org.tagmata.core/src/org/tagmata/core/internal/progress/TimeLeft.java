package org.tagmata.core.internal.progress;

import java.util.Optional;

/**
 * Estimates the time that some work still needs, from its average rate since it was first observed.
 */
public final class TimeLeft {
  private double firstSeconds = Double.NaN;
  private double firstShare;

  /**
   * Records which fraction of the work is done at a time in seconds. Returns words such as "3 min left", or nothing until there is enough progress to judge by.
   */
  public Optional<String> at(double seconds, double share) {
    if (Double.isNaN(firstSeconds)) {
      firstSeconds = seconds;
      firstShare = share;
    }
    double elapsed = seconds - firstSeconds;
    if (elapsed < 1 || share <= firstShare) {
      return Optional.empty();
    }
    long left = Math.round(elapsed * (1 - share) / (share - firstShare));
    return Optional.of(
        (left < 100 ? left + " s" : left < 6000 ? left / 60 + " min" : left / 3600 + " h")
            + " left");
  }
}
