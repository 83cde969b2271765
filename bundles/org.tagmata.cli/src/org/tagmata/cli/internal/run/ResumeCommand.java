package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.runs.driver.RunDriver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code resume} command, which continues a paused run or grid, or prolongs a finished one. */
@Command(
    name = "resume",
    description = "Continues a run, to the same champion as if it had never stopped.",
    footer = {"  tagmata resume runs/walk-1", "  tagmata resume runs/walk-1 --generations 500"})
public final class ResumeCommand implements Subcommand {
  @Parameters(paramLabel = "RUN", description = "A run, or a folder made by --repeat or --set.")
  private Path run;

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Continues until the run has N generations in all, even if it has finished.")
  private @Nullable Integer generations;

  @Option(
      names = "--force",
      description = "Continues even if the plug-ins have changed since the run began.")
  private boolean force;

  @Mixin private ThreadsOption threads;
  @Mixin private ClusterOptions cluster;
  @Mixin private TimeLimitOption timeLimit;

  @Override
  public void run(CommandCall call) throws IOException {
    CommandFailure.requirePositive("--generations", generations);
    int totalGenerations = generations == null ? RunDriver.AS_PLANNED : generations;
    new RunInvocation(
            call,
            cluster.evaluatorFactory(call, threads.count()),
            timeLimit.stopSignal(),
            call.resolve(run),
            totalGenerations,
            force)
        .resume();
  }
}
