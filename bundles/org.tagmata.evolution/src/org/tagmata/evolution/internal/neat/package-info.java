/**
 * NeuroEvolution of Augmenting Topologies (Stanley and Miikkulainen, 2002), applied to the brains
 * of scripts. Start with {@code NeatSearch}.
 */
package org.tagmata.evolution.internal.neat;
