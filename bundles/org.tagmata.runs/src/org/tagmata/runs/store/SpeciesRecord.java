package org.tagmata.runs.store;

/**
 * One species in one generation.
 *
 * @param species the species' number within its stage, from 1. A number is never reused
 * @param size the number of its members
 * @param best the id of its best member
 * @param bestScore that member's score, or NaN if all members failed
 */
public record SpeciesRecord(int generation, int species, int size, long best, double bestScore) {}
