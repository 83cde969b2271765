package org.tagmata.core.internal.check;

import org.jspecify.annotations.Nullable;

/**
 * An error or a warning in a script.
 * @param error true for an error, and false for a warning
 * @param location the element that the problem is about
 * @param message the cause and, where possible, how to fix it
 * @param replacement text that would fix the problem if it replaced the location's, or null
 */
public record Problem(boolean error, Site site, String message, @Nullable String replacement) {}
