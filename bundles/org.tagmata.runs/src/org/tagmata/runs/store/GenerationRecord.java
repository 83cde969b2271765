package org.tagmata.runs.store;

/**
 * The summary of one generation that a run has recorded.
 *
 * @param number the generation's number, counted from 0 through all stages
 * @param stage the index of its stage
 * @param born the number of creatures that were simulated in it
 * @param trials the number of creatures that the run has simulated so far, which is also the id of
 *     the newest
 * @param seconds the time that the run has taken so far
 * @param population the number of members, survivors included
 * @param failed the number of its new creatures that failed
 * @param scores the quartiles of the members' scores
 * @param champion the id of the stage's best creature so far
 * @param championScore that creature's training score
 */
public record GenerationRecord(
    int number,
    int stage,
    int born,
    long trials,
    double seconds,
    int population,
    int failed,
    FiveNumberSummary scores,
    long champion,
    double championScore) {

  /** Returns the id of the first creature that was born in this generation. */
  public long firstId() {
    return trials - born + 1;
  }
}
