/**
 * Simulates and scores creatures. {@link org.tagmata.trial.TrialRunner} runs the variants of many
 * trials at once, {@link org.tagmata.trial.SteppedTrial} steps a single one, and {@link
 * org.tagmata.trial.TrialReplay} records one for playback.
 */
package org.tagmata.trial;
