package org.tagmata.cli.internal.run;

import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandFailure;
import picocli.CommandLine.Option;

/** The option {@code --threads}, which sets how many trials run at once. */
final class ThreadsOption {
  private static final int MAX_THREADS = 4096;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "How many trials run at once; by default one for each core. Results do not depend on it.")
  private @Nullable Integer threads;

  int count() {
    CommandFailure.requirePositive("--threads", threads);
    return Math.min(
        MAX_THREADS, threads == null ? Runtime.getRuntime().availableProcessors() : threads);
  }
}
