package org.tagmata.runs.internal.store;

/**
 * One species in one generation.
 *
 * @param species its number within its stage, from 1; a number is never used again
 * @param size how many members it has
 * @param best the id of the best of them
 * @param bestScore NaN if they all failed
 */
public record SpeciesRecord(int generation, int species, int size, long best, double bestScore) {}
