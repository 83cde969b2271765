package org.tagmata.core.internal.trial;

/**
 * One creature that is about to start one variant of a trial. This is the unit of work, and fills one lane of a batch.
 */
record Start(Entrant entrant, VariantSetup setup) {}
