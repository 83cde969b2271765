package org.tagmata.runs.internal.store;

/**
 * One recorded generation.
 *
 * @param number from 0, through all stages
 * @param stage an index into the run's stages
 * @param born how many creatures were tried in it
 * @param trials of the run so far, which is also the id of the youngest creature
 * @param seconds of the run so far
 * @param population how many members it has, survivors included
 * @param failed how many of the newborn failed
 * @param scores of the members
 * @param champion the id of the stage's best so far
 */
public record GenerationRecord(
    int number,
    int stage,
    int born,
    long trials,
    double seconds,
    int population,
    int failed,
    Spread scores,
    long champion,
    double championScore) {

  /** The id of the first creature that was born in it. */
  public long firstId() {
    return trials - born + 1;
  }
}
