package org.tagmata.evolution.internal.search;

/**
 * Normalises scores, or values of a measure, to the range between the lowest and the highest.
 * Values are halved before they are subtracted, because the difference of two finite doubles may
 * overflow.
 */
public record ScoreRange(double lowest, double highest) {
  /** Returns whether the ends differ. The other methods are defined only if they do. */
  public boolean hasWidth() {
    return halfWidth() > 0;
  }

  /** Returns a value's position in the range, from 0 for the lowest to 1 for the highest. */
  public double normalise(double value) {
    return distance(lowest, value);
  }

  /** Returns how far {@code to} lies above {@code from}, as a fraction of the range's width. */
  double distance(double from, double to) {
    return (to / 2 - from / 2) / halfWidth();
  }

  private double halfWidth() {
    return highest / 2 - lowest / 2;
  }
}
