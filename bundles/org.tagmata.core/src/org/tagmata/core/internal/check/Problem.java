package org.tagmata.core.internal.check;

import org.jspecify.annotations.Nullable;

/**
 * Something wrong in a script.
 *
 * @param message the cause and, where there is one, the mend
 * @param replacement a name that would mend it if put at the site
 */
public record Problem(boolean error, Site site, String message, @Nullable String replacement) {}
