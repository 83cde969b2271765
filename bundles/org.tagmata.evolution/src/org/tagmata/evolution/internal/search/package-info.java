/**
 * The built-in searches other than NEAT, which {@code plugin.xml} declares with their parameters.
 * Start with {@code PopulationSearch}, their base class, and {@code GeneticAlgorithm}.
 */
package org.tagmata.evolution.internal.search;
