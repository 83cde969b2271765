package org.tagmata.cli.internal;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/**
 * Where a command runs. The streams speak UTF-8.
 *
 * @param directory absolute; where the user stands
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err, Path directory) {}
