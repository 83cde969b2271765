package org.tagmata.cli.internal;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The option {@code --threads}, which sets how many trials run at once.
 */
final class Threads {
  private static final int MOST = 4096;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Trials at once; by default one a core. It changes nothing but the time.")
  private @Nullable Integer given;

  int count() {
    Failure.requirePositive("--threads", given);
    return Math.min(MOST, given == null ? Runtime.getRuntime().availableProcessors() : given);
  }
}
