package org.tagmata.plugins.internal.install;

import java.nio.file.Path;

/**
 * A jar that has been fetched and is ready to be installed.
 *
 * @param origin the file or address that the user gave
 */
public record FetchedJar(Path jar, String origin) {}
