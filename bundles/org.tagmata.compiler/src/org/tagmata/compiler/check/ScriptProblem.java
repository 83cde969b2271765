package org.tagmata.compiler.check;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.failure.ModelLocation;

/**
 * An error or a warning in a script.
 *
 * @param error true for an error, and false for a warning
 * @param location the element that the problem is about
 * @param message the cause and, where possible, how to fix it
 * @param replacement text that would fix the problem if it replaced the location's, or null
 */
public record ScriptProblem(
    boolean error, ModelLocation location, String message, @Nullable String replacement) {}
