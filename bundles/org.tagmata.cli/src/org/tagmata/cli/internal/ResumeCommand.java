package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.internal.drive.Driver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code resume} command, which continues a paused run or grid, or prolongs a finished one.
 */
@Command(
    name = "resume",
    description = "Continues a run, to the same champion as if it had never stopped.",
    footer = {"  tagmata resume runs/walk-1", "  tagmata resume runs/walk-1 --generations 500"})
final class ResumeCommand implements Subcommand {
  @Parameters(paramLabel = "RUN", description = "A run, or a folder made by --repeat or --set.")
  private Path run;

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Goes on until there are N in all, also past the end of a finished run.")
  private @Nullable Integer generations;

  @Option(names = "--force", description = "Goes on with other plug-ins than the run began with.")
  private boolean force;

  @Mixin private Threads threads;
  @Mixin private ClusterOptions cluster;
  @Mixin private TimeLimit timeLimit;

  @Override
  public void run(Call call) throws IOException {
    Failure.requirePositive("--generations", generations);
    int wanted = generations == null ? Driver.AS_PLANNED : generations;
    new Sitting(
            call,
            cluster.workforce(call, threads.count()),
            timeLimit.stop(),
            call.resolve(run),
            wanted,
            force)
        .resume();
  }
}
