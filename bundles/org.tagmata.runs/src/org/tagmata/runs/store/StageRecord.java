package org.tagmata.runs.store;

/**
 * One stage of a run, whether or not the run has reached it.
 *
 * @param number the stage's index, from 0
 * @param search the name of the stage's search
 */
public record StageRecord(int number, String name, String search) {}
