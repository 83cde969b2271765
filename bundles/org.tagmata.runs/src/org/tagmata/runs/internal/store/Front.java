package org.tagmata.runs.internal.store;

import java.util.List;

/**
 * A population with several objectives, split at its Pareto front. Failures are left out.
 *
 * @param objectives the fitness expressions, as the script has them
 * @param best those that no other member dominates, by rising first objective
 * @param dominated the others
 */
public record Front(
    List<String> objectives, List<CreatureRecord> best, List<CreatureRecord> dominated) {}
