package org.tagmata.runs.internal.store;

import org.jspecify.annotations.Nullable;
import org.tagmata.runs.store.HeldOutScore;
import org.tagmata.runs.store.ReferenceScore;
import org.tagmata.runs.store.RunStatus;

/**
 * The results of a run's final evaluation, ready to be recorded by {@link RunWriter}.
 *
 * @param champion the champion's id
 * @param heldOutScore its score on held-out variants, or null if the trial asks for no finalists
 * @param recheck its trial at half the physics step
 * @param reference its score on the reference engine, or null if there is no such engine
 * @param steps the physics steps of all these trials
 */
public record FinalResults(
    long champion,
    @Nullable HeldOutScore heldOutScore,
    RunStatus.HalfStepRecheck recheck,
    @Nullable ReferenceScore reference,
    long steps) {}
