package org.tagmata.runs.internal.store;

import org.tagmata.core.search.Genotype;

/**
 * A creature that a run has recorded, together with its genotype.
 */
public record Specimen(CreatureRecord creature, Genotype genotype) {}
