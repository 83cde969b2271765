package org.tagmata.runs.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * What the final trials of a run say of its champion, ready to be recorded.
 *
 * @param trueScore null if the trial asks for no finalists
 * @param reference null unless the engine is a stand-in
 * @param steps the physics steps of all these trials
 */
public record Verdict(
    long champion,
    @Nullable TrueScore trueScore,
    Status.Recheck recheck,
    @Nullable ReferenceScore reference,
    long steps) {}
