/**
 * The interface that a kind of neuron implements. Start reading at {@link
 * org.tagmata.core.neuron.NeuronFunction}.
 */
package org.tagmata.core.neuron;
