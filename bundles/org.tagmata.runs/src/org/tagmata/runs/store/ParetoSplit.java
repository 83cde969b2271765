package org.tagmata.runs.store;

import java.util.List;

/**
 * A population with several objectives, split into its Pareto front and the rest. Creatures that
 * failed are left out.
 *
 * @param objectives the fitness expressions, as the script has them
 * @param nonDominated the members that no other member dominates, by rising first objective
 * @param dominated the other members
 */
public record ParetoSplit(
    List<String> objectives, List<CreatureRecord> nonDominated, List<CreatureRecord> dominated) {}
