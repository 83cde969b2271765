package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.runs.driver.ThreadedEvaluator;
import picocli.CommandLine.Option;

/**
 * The options {@code --cluster} and {@code --keys}, which send a run's trials to workers. Without
 * them, no class of the cluster bundle is loaded.
 */
final class ClusterOptions {
  static final String KEYS_HELP =
      "The keys for TLS; by default ~/.tagmata/cluster.p12, or your own for loopback.";

  @Option(
      names = "--cluster",
      paramLabel = "HOST:PORT,...",
      description = "Sends the trials to these workers, and to all that join them.")
  private @Nullable String workers;

  @Option(names = "--keys", paramLabel = "FILE", description = KEYS_HELP)
  private @Nullable Path keys;

  EvaluatorFactory evaluatorFactory(CommandCall call, int threads) throws IOException {
    if (workers != null) {
      return ClusterAccess.evaluatorFactory(
          workers, keys == null ? null : call.resolve(keys), threads);
    }
    if (keys != null) {
      throw CommandFailure.usage("--keys is for --cluster, which is missing");
    }
    return observer -> new ThreadedEvaluator(threads);
  }
}
