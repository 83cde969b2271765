/** What a kind of neuron implements. */
package org.tagmata.core.neuron;
