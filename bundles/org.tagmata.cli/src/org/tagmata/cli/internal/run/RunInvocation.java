package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.runs.store.RunMovedException;
import org.tagmata.runs.store.RunRecipe;

/**
 * The work of one {@code evolve} or {@code resume} command on a run or a grid. It shows progress,
 * pauses cleanly on Ctrl-C or SIGTERM, and prints a summary.
 *
 * @param generations the total number of generations to reach, or {@link RunDriver#AS_PLANNED}
 * @param forced whether to continue with other plug-ins than the run began with
 */
record RunInvocation(
    CommandCall call,
    EvaluatorFactory evaluators,
    StopSignal stop,
    Path folder,
    int generations,
    boolean forced) {
  /**
   * How long a signal waits for the run to pause, in seconds. A plug-in that never returns must not
   * keep Ctrl-C from working.
   */
  private static final int GRACE_SECONDS = 10;

  void evolve(RunRecipe recipe, ExperimentPlan plan) throws IOException {
    drive(driver -> driver.evolve(folder, recipe, plan));
  }

  void resume() throws IOException {
    if (RunGrid.isGrid(folder)) {
      drive(driver -> driver.resume(RunGrid.open(folder), generations));
    } else {
      drive(driver -> driver.resume(Run.open(folder), generations));
    }
  }

  private void drive(DriverAction action) throws IOException {
    call.setResumeCommand(resumeCommand(true));
    var hook = new Thread(this::onSignal, "Tagmata signal");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      var display = new RunProgressDisplay(call);
      try (display;
          var evaluator = evaluators.open(display)) {
        action.runWith(new RunDriver(evaluator, stop, display, forced));
      } catch (UncheckedIOException e) {
        var cause = Objects.requireNonNull(e.getCause());
        throw CommandFailure.error(
            CommandFailure.describe(cause, call) + "\nContinue with: " + resumeCommand(true));
      } catch (IOException e) {
        if (!display.hasRunStarted() || e instanceof RunMovedException) {
          throw e;
        }
        throw CommandFailure.error(
            CommandFailure.describe(e, call)
                + "; after fixing that, continue with: "
                + resumeCommand(true));
      }
      var summary = new RunSummary(call);
      boolean paused =
          RunGrid.isGrid(folder)
              ? summary.print(RunGrid.open(folder))
              : summary.print(Run.open(folder));
      if (paused) {
        call.terminal()
            .err()
            .println("Paused. Continue with: " + resumeCommand(stop.isRequested()));
      }
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and ends the process once the call has printed its result.
        stop.request();
      }
    }
  }

  /**
   * Asks the run to pause and waits for the summary. This is the shutdown hook for Ctrl-C and
   * SIGTERM: when it returns, the JVM exits with the signal's status.
   */
  private void onSignal() {
    stop.request();
    if (!call.awaitFinish(GRACE_SECONDS)) {
      call.terminal()
          .err()
          .println("\nA trial did not stop. Continue with: " + resumeCommand(true));
    }
  }

  private String resumeCommand(boolean interrupted) {
    return "tagmata resume "
        + call.shellQuoted(folder)
        + (interrupted && generations != RunDriver.AS_PLANNED
            ? " --generations " + generations
            : "");
  }

  private interface DriverAction {
    void runWith(RunDriver driver) throws IOException;
  }
}
