/**
 * Runs trials: it builds worlds, steps them in batches with their brains and actuators, guards against blow-ups, and scores them. Start with {@code TrialRunner}, which runs creatures under {@code TrialConditions}; {@code TrialState} holds the phases of a single trial.
 */
package org.tagmata.core.internal.trial;
