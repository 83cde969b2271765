/**
 * Runs a compiled brain in every lane: it reads the sensors, sums the wires and fires the neurons.
 * Start at {@code BrainRuntime}.
 */
package org.tagmata.trial.internal.brain;
