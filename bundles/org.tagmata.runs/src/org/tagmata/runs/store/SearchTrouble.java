package org.tagmata.runs.store;

/**
 * A sign in one generation that a run is going wrong: most creatures fail, or all have the same
 * score.
 *
 * @param message what was observed and what to try, for the user
 */
public record SearchTrouble(Kind kind, String message) {
  /** The sign that was observed. */
  public enum Kind {
    /** More than half of the new creatures failed. */
    MOST_FAIL,
    /** All creatures have the same score, as they had when the stage began. */
    ALL_ALIKE
  }
}
