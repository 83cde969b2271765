package org.tagmata.runs.store;

/**
 * How far {@code resume --generations} has postponed the end of a run's last stage. Both values
 * count the generations of the whole run, and are 0 if it has not been prolonged.
 *
 * @param ignoreBudgetUntil the generation count before which the stage's budget does not end it
 * @param ignoreGoalUntil the generation count before which its {@code until} condition does not end
 *     it
 */
public record BudgetExtension(int ignoreBudgetUntil, int ignoreGoalUntil) {}
