package org.tagmata.runs.internal.store;

import org.tagmata.core.search.Genotype;

/** A recorded creature with its genotype. */
public record Specimen(CreatureRecord creature, Genotype genotype) {}
