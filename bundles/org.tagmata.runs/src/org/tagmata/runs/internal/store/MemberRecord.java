package org.tagmata.runs.internal.store;

import java.util.Map;

/** A creature in a generation's population, with what the search noted of it there. */
public record MemberRecord(CreatureRecord creature, Map<String, String> notes) {}
