/**
 * The Population view, which shows one generation as a gallery, or as its species, its map of
 * elites or its Pareto front. Start at {@link PopulationView}.
 */
package org.tagmata.ui.runs.internal.population;
