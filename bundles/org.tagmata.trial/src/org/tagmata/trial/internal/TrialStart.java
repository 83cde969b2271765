package org.tagmata.trial.internal;

/**
 * One creature that is about to start one variant of a trial. This is the unit of work, and fills
 * one lane of a batch.
 */
public record TrialStart(TrialEntrant entrant, VariantSetup setup) {}
