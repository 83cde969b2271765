package org.tagmata.runs.store;

import org.tagmata.core.search.Genotype;

/** A creature that a run has recorded, together with its genotype. */
public record CreatureWithGenotype(CreatureRecord creature, Genotype genotype) {}
