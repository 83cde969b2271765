package org.tagmata.runs.store;

import java.util.Map;

/**
 * A creature as a member of one generation's population.
 *
 * @param notes what the search noted about it in that generation, such as its species or its cell
 */
public record MemberRecord(CreatureRecord creature, Map<String, String> notes) {}
