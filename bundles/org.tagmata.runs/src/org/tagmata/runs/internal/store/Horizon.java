package org.tagmata.runs.internal.store;

/**
 * How far {@code resume --generations} has pushed the end of the last stage; 0 if it has not.
 *
 * @param extended its budget does not end it before the run has so many generations
 * @param forced nor does its {@code until}
 */
public record Horizon(int extended, int forced) {}
