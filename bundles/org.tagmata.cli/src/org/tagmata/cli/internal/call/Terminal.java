package org.tagmata.cli.internal.call;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/**
 * The standard streams and the working directory of a command. The streams use UTF-8.
 *
 * @param directory the working directory, as an absolute path
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err, Path directory) {}
