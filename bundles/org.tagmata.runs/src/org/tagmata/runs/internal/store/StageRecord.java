package org.tagmata.runs.internal.store;

/**
 * One stage of a run, reached or not.
 *
 * @param search the name of its search
 */
public record StageRecord(int number, String name, String search) {}
