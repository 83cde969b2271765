/**
 * Mutates and recombines the structure of a creature, after Sims (1994): its segments, joints,
 * muscles, neurons and wires. Each operator edits a copy of the EMF model, which is then repaired
 * and checked. Start with {@code StructuralVariation}.
 */
package org.tagmata.evolution.internal.structure;
