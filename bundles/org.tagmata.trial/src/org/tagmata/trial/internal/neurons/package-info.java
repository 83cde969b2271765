/**
 * The built-in neurons. Most are formulas in {@code NeuronFormulas}, which fire in all lanes at
 * once.
 */
package org.tagmata.trial.internal.neurons;
