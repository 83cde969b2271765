package org.tagmata.cli.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.runs.internal.drive.Driver;
import org.tagmata.runs.internal.drive.Stop;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.MovedException;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Run;

/**
 * The work of one {@code evolve} or {@code resume} command on a run or a grid. It shows progress, pauses cleanly on Ctrl-C or SIGTERM, and prints a summary.
 * @param generations the total number of generations to reach, or {@link RunDriver#AS_PLANNED}
 * @param forced whether to continue with other plug-ins than the run began with
 */
record Sitting(
    Call call, Workforce workforce, Stop stop, Path folder, int generations, boolean forced) {
  /**
   * How long a signal waits for the run to pause, in seconds. A plug-in that never returns must not keep Ctrl-C from working.
   */
  private static final int GRACE_SECONDS = 10;

  void evolve(Recipe recipe, Plan plan) throws IOException {
    sit(driver -> driver.evolve(folder, recipe, plan));
  }

  void resume() throws IOException {
    if (Grid.isGrid(folder)) {
      sit(driver -> driver.resume(Grid.open(folder), generations));
    } else {
      sit(driver -> driver.resume(Run.open(folder), generations));
    }
  }

  private void sit(Work work) throws IOException {
    call.continuesWith(command(true));
    var hook = new Thread(this::interrupt, "Tagmata signal");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      var display = new ProgressDisplay(call);
      try (display;
          var evaluator = workforce.open(display)) {
        work.with(new Driver(evaluator, stop, display, forced));
      } catch (UncheckedIOException e) {
        var cause = Objects.requireNonNull(e.getCause());
        throw Failure.badFiles(Failure.describe(cause, call) + "\nContinue with: " + command(true));
      } catch (IOException e) {
        if (!display.isUnderWay() || e instanceof MovedException) {
          throw e;
        }
        throw Failure.badFiles(
            Failure.describe(e, call) + "; when that is mended, continue with: " + command(true));
      }
      var summary = new Summary(call);
      boolean paused =
          Grid.isGrid(folder) ? summary.print(Grid.open(folder)) : summary.print(Run.open(folder));
      if (paused) {
        call.terminal().err().println("Paused. Continue with: " + command(stop.requested()));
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
   * Asks the run to pause and waits for the summary. This is the shutdown hook for Ctrl-C and SIGTERM: when it returns, the JVM exits with the signal's status.
   */
  private void interrupt() {
    stop.request();
    if (!call.awaitFinish(GRACE_SECONDS)) {
      call.terminal().err().println("\nA trial did not stop. Continue with: " + command(true));
    }
  }

  private String command(boolean cutShort) {
    return "tagmata resume "
        + call.quoted(folder)
        + (cutShort && generations != Driver.AS_PLANNED ? " --generations " + generations : "");
  }

  private interface Work {
    void with(Driver driver) throws IOException;
  }
}
