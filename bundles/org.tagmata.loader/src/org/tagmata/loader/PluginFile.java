package org.tagmata.loader;

import java.nio.file.Path;

/**
 * A file that should be a plug-in, and has yet to be verified.
 *
 * @param origin the file or address that it was installed from, or {@code dropins}
 * @param installed whether Tagmata made this copy, and so may delete it
 */
public record PluginFile(Path file, String origin, boolean installed) {}
