package org.tagmata.core.internal.trial;

/** One creature in one variant of a trial. This is the unit of work, which fills one lane. */
record Start(Entrant entrant, VariantSetup setup) {}
